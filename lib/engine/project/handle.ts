import { shareNext } from "../share-next.ts";
import type { CallInput, CallName, CallResult } from "./calls.ts";

export type LearnerState = { state: "ready" | "learning" } | { state: "failed"; message: string };

/** A handle on a project's thread. However many analysts ask the same thing, the thread has it to do at most twice. */
export abstract class Runner {
  learner: LearnerState = { state: "ready" };
  readonly #questions = new Map<CallName, () => Promise<unknown>>();
  #nextBatch = 0;
  readonly #nextRound = shareNext(() => {
    const batchSize = this.#nextBatch;
    this.#nextBatch = 0;
    return this.runRound(batchSize);
  });

  ask<Name extends CallName>(name: Name, ...[input]: CallInput<Name>): Promise<CallResult<Name>> {
    const call = () => this.call(name, input);
    const shared = input === undefined && this.#questions.getOrInsertComputed(name, () => shareNext(call));
    return (shared || call)() as Promise<CallResult<Name>>;
  }

  /** Resolves after a round that begins from now on, with a batch of at least this size. */
  learn(batchSize = 0): Promise<void> {
    this.#nextBatch = Math.max(this.#nextBatch, batchSize);
    return this.#nextRound();
  }

  /** Starts a round and moves on. A failure shows in `learner`. */
  abstract wake(): void;
  abstract stop(): Promise<void>;
  protected abstract call(name: CallName, input: unknown): Promise<unknown>;
  protected abstract runRound(batchSize: number): Promise<void>;
}
