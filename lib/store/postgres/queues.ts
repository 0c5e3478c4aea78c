import { PgBoss, type Queue } from "pg-boss";
import { log } from "#lib/log.ts";
import { DAY, SECOND } from "#lib/market/time.ts";
import { poolConfig } from "./driver.ts";

const queues = {
  /** A job's own row says whether it has begun, so delivering one again is harmless. */
  jobs: { heartbeatSeconds: 10, expireInSeconds: (14 * DAY) / SECOND, retryLimit: 5 },
  /** At most one waits for each project. */
  rounds: { policy: "short" },
} satisfies Record<string, Omit<Queue, "name">>;

type QueueName = keyof typeof queues;

/** Work that waits in the database until a worker takes it. */
export class Queues {
  readonly #boss: PgBoss;

  constructor(url: string, role: "server" | "worker") {
    const { options, application_name, connectionTimeoutMillis } = poolConfig(url);
    this.#boss = new PgBoss({
      connectionString: url,
      options,
      application_name,
      connectionTimeoutMillis,
      max: 3,
      schedule: false,
      supervise: role === "worker",
      useListenNotify: role === "worker",
      superviseIntervalSeconds: 10,
      monitorIntervalSeconds: 10,
      maintenanceIntervalSeconds: 600,
    });
    this.#boss.on("error", ({ message }) => log("warn", "queue unavailable", { message }));
  }

  async start(): Promise<this> {
    await this.#boss.start();
    for (const [name, options] of Object.entries(queues)) {
      await this.#boss.createQueue(name, { notify: true, deleteAfterSeconds: 60, ...options });
    }
    return this;
  }

  /** The message travels as text, since jsonb would reorder its keys and refuse some characters. */
  async send(queue: QueueName, key: string, message: unknown): Promise<void> {
    await this.#boss.send(queue, { json: JSON.stringify(message) }, { singletonKey: key });
  }

  async work<Message>(
    queue: QueueName,
    pace: { localConcurrency: number } | { batchSize: number },
    handle: (message: Message) => unknown,
  ): Promise<void> {
    await this.#boss.work<{ json: string }>(
      queue,
      { ...pace, pollingIntervalSeconds: 1, notifyPollingIntervalSeconds: 1 },
      async (jobs) => {
        for (const { data } of jobs) await handle(JSON.parse(data.json));
      },
    );
  }

  /** What was taken already goes on. */
  async stopTaking(): Promise<void> {
    for (const name of Object.keys(queues)) await this.#boss.offWork(name, { wait: false });
  }
}
