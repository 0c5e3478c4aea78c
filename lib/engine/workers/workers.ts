import { Queues } from "#lib/store/postgres/queues.ts";
import { sessionOn, type Session } from "#lib/store/postgres/session.ts";
import { SharedFiles } from "#lib/store/postgres/shared-files.ts";
import type { StartedJob } from "../jobs/runner.ts";
import type { JobKind } from "../jobs/registry.ts";
import type { Runner } from "../project/handle.ts";
import { current } from "./current.ts";
import { Messenger } from "./messenger.ts";
import { queueJob } from "./queued-jobs.ts";
import { RemoteRunner } from "./remote-runner.ts";
import { waitForWorkers } from "./roster.ts";

/** The workers of a PostgreSQL database, as any process that shares it sees them. */
export class Workers {
  readonly session: Session;
  readonly queues: Queues;
  readonly files: SharedFiles;
  readonly messenger: Messenger;
  readonly #runners = new Map<string, Runner>();

  constructor(session: Session, queues: Queues) {
    this.session = session;
    this.queues = queues;
    this.files = new SharedFiles(session.pool);
    this.messenger = new Messenger(session);
  }

  runnerOf(projectId: string): Runner {
    return this.#runners.getOrInsertComputed(projectId, () => new RemoteRunner(projectId, this));
  }

  async startJob(kind: JobKind, input: unknown): Promise<StartedJob<unknown>> {
    await waitForWorkers(this.session);
    return queueJob(kind, input, this);
  }

  /** Refuses at once if there is none. */
  async count(): Promise<number> {
    return (await waitForWorkers(this.session, 0)).length;
  }
}

/** From now on, this process hands its rounds and jobs to the workers. */
export async function joinWorkers(url: string, role: "server" | "worker"): Promise<Workers> {
  const session = sessionOn(url);
  await session.address();
  current.workers = new Workers(session, await new Queues(url, role).start());
  return current.workers;
}
