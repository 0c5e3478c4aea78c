import { setTimeout as sleep } from "node:timers/promises";
import { UserError } from "#lib/errors.ts";
import { logFailure } from "#lib/log.ts";
import type { Address } from "#lib/store/postgres/session.ts";
import type { CallInput, CallName, CallResult } from "../project/calls.ts";
import type { LearnerState, Runner } from "../project/runner.ts";
import { errorOf } from "../threads.ts";
import type { Answer, Question } from "./ownership.ts";
import { idlestWorker, ownerOf } from "./roster.ts";
import type { Workers } from "./workers.ts";

const MOST_TRIES = 5;

/** Labels that come sooner after one another share a place in the queue of rounds. */
const WAKE_EVERY_MS = 200;

/** A handle on the thread of a project, in whichever worker owns it. */
export class RemoteRunner implements Runner {
  learner: LearnerState = { state: "ready" };
  readonly #projectId: string;
  readonly #workers: Workers;
  #owner: Address | undefined;
  #lastWake: Promise<unknown> = Promise.resolve();
  #isWaking = false;

  constructor(projectId: string, workers: Workers) {
    this.#projectId = projectId;
    this.#workers = workers;
  }

  ask<Name extends CallName>(name: Name, ...input: CallInput<Name>): Promise<CallResult<Name>> {
    return this.#call("ask", name, ...input) as Promise<CallResult<Name>>;
  }

  learn(batchSize = 0): Promise<void> {
    const round = this.#call("learn", batchSize) as Promise<void>;
    // As with a thread of this process, nobody has to wait for it.
    round.catch(() => {});
    return round;
  }

  /** Through the queue, so that the round happens even if no worker is running now. */
  wake(): void {
    if (this.#isWaking) return;
    this.#isWaking = true;
    this.#lastWake = this.#lastWake.then(async () => {
      this.#isWaking = false;
      const id = this.#projectId;
      await this.#workers.queues.send("rounds", id, id).catch(logFailure("round not queued"));
      await sleep(WAKE_EVERY_MS);
    });
  }

  async stop(): Promise<void> {
    if (await ownerOf(this.#workers.session, this.#projectId)) await this.#call("stop");
  }

  async #call(method: Question["method"], ...input: unknown[]): Promise<unknown> {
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
