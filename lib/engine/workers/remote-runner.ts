import { setTimeout as sleep } from "node:timers/promises";
import { UserError } from "#lib/errors.ts";
import { logFailure } from "#lib/log.ts";
import type { Address } from "#lib/store/postgres/session.ts";
import type { CallName } from "../project/calls.ts";
import { Runner } from "../project/handle.ts";
import { errorOf } from "../threads.ts";
import type { Answer, Question } from "./ownership.ts";
import { idlestWorker, ownerOf } from "./roster.ts";
import type { Workers } from "./workers.ts";

const MOST_TRIES = 5;

/** Labels that come sooner after one another share a place in the queue of rounds. */
const WAKE_EVERY_MS = 200;

/** For a thread in whichever worker owns the project. */
export class RemoteRunner extends Runner {
  readonly #projectId: string;
  readonly #workers: Workers;
  #owner: Address | undefined;

  constructor(projectId: string, workers: Workers) {
    super();
    this.#projectId = projectId;
    this.#workers = workers;
  }

  /** Through the queue, so that the round happens even if no worker is running now. */
  protected async requestRound(): Promise<void> {
    const id = this.#projectId;
    await this.#workers.queues.send("rounds", id, id).catch(logFailure("round not queued"));
    await sleep(WAKE_EVERY_MS);
  }

  async stop(): Promise<void> {
    if (await ownerOf(this.#workers.session, this.#projectId)) await this.#askOwner("stop");
  }

  protected call(name: CallName, input: unknown): Promise<unknown> {
    return this.#askOwner("ask", name, input);
  }

  protected async runRound(batchSize: number): Promise<void> {
    await this.#askOwner("learn", batchSize);
  }

  async #askOwner(method: Question["method"], ...input: unknown[]): Promise<unknown> {
    const { session, messenger } = this.#workers;
    const question: Question = { projectId: this.#projectId, method, input };
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const owner = this.#owner ?? (await ownerOf(session, this.#projectId)) ?? (await idlestWorker(session));
      const answer = (await messenger.ask(owner, question)) as Answer | undefined;
      this.#owner = answer && owner;
      if (answer) {
        this.learner = answer.learner;
        if ("value" in answer) return answer.value;
        throw errorOf(answer);
      }
      await sleep(100 * tries);
    }
    throw new UserError("unavailable", "No worker could take this project. Their logs say why.");
  }
}
