import { setTimeout as sleep } from "node:timers/promises";
import { shareNext } from "#lib/share-next.ts";
import type { CallInput, CallName, CallResult } from "./calls.ts";

export type LearnerState = { state: "ready" | "learning" } | { state: "failed"; message: string };

/** So many labels to a round mean a team. A round for each would take a core, and teach next to nothing more. */
const CROWD = 8;
const CROWD_REST_MS = 2000;

/** A handle on a project's thread. */
export abstract class Runner {
  learner: LearnerState = { state: "ready" };
  readonly #key = crypto.randomUUID();
  #nextBatch = 0;
  #wakes = 0;

  ask<Name extends CallName>(name: Name, ...[input]: CallInput<Name>): Promise<CallResult<Name>> {
    return this.call(name, input) as Promise<CallResult<Name>>;
  }

  /** Resolves after a round that begins from now on. Calls made while one runs share the next. */
  learn(batchSize = 0): Promise<void> {
    this.#nextBatch = Math.max(this.#nextBatch, batchSize);
    return shareNext(this.#key, () => {
      const largest = this.#nextBatch;
      this.#nextBatch = 0;
      return this.runRound(largest);
    });
  }

  /** Starts a round and moves on. A failure shows in `learner`. */
  wake(): void {
    this.#wakes++;
    void shareNext(`${this.#key} wake`, async () => {
      const served = this.#wakes;
      await Promise.allSettled([this.requestRound()]);
      const isCrowded = this.#wakes >= CROWD;
      this.#wakes -= served;
      if (isCrowded) await sleep(CROWD_REST_MS, undefined, { ref: false });
    });
  }

  abstract stop(): Promise<void>;
  protected abstract call(name: CallName, input: unknown): Promise<unknown>;
  protected abstract requestRound(): Promise<void>;
  protected abstract runRound(batchSize: number): Promise<void>;
}
