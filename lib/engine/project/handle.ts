import { setTimeout as sleep } from "node:timers/promises";
import { shareNext } from "#lib/share-next.ts";
import type { CallInput, CallName, CallResult } from "./calls.ts";

export type LearnerState = { state: "ready" | "learning" } | { state: "failed"; message: string };

/** A round for each of a team's labels would take a core and the write lock, and teach next to nothing more. */
const REST_FOR_EACH_COLLEAGUE_MS = 250;
const LONGEST_REST_MS = 2000;
const AT_WORK_FOR_MS = 5000;
/** So many labels to a round earn the longest rest, whoever sends them. */
const CROWD = 8;

/** A handle on a project's thread. */
export abstract class Runner {
  learner: LearnerState = { state: "ready" };
  readonly #key = crypto.randomUUID();
  #nextBatch = 0;
  #wakes = 0;
  readonly #lastHeard = new Map<string, number>();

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
  wake(analyst?: string): void {
    this.#wakes++;
    if (analyst) this.#lastHeard.set(analyst, performance.now());
    void shareNext(`${this.#key} wake`, async () => {
      const served = this.#wakes;
      await Promise.allSettled([this.requestRound()]);
      const rest = this.#restMs();
      this.#wakes -= served;
      if (rest > 0) await sleep(rest, undefined, { ref: false });
    });
  }

  #restMs(): number {
    if (this.#wakes >= CROWD) return LONGEST_REST_MS;
    const atWork = [...this.#lastHeard.values()].filter((time) => time > performance.now() - AT_WORK_FOR_MS);
    return Math.min(LONGEST_REST_MS, REST_FOR_EACH_COLLEAGUE_MS * (atWork.length - 1));
  }

  abstract stop(): Promise<void>;
  protected abstract call(name: CallName, input: unknown): Promise<unknown>;
  protected abstract requestRound(): Promise<void>;
  protected abstract runRound(batchSize: number): Promise<void>;
}
