import { messageOf } from "#lib/errors.ts";
import { log } from "#lib/log.ts";
import { MINUTE } from "#lib/market/time.ts";
import { assetPath } from "#lib/paths.ts";
import { singleton } from "#lib/singleton.ts";
import { Thread } from "../threads.ts";
import { current } from "../workers/current.ts";
import type { CallInput, CallName, CallResult } from "./calls.ts";

const USUAL_BATCH = 20;
export const IDLE_LIFE = 15 * MINUTE;

export type LearnerState = { state: "ready" | "learning" } | { state: "failed"; message: string };

export type Runner = Pick<ProjectRunner, keyof ProjectRunner>;

/** A handle on a project's thread. A thread that died, or idled out, starts again at the next call. */
class ProjectRunner {
  learner: LearnerState = { state: "ready" };
  readonly #projectId: string;
  readonly #idle = setTimeout(() => void this.stop(), IDLE_LIFE).unref();
  #thread: Thread | undefined;
  #lastRound: Promise<unknown> = Promise.resolve();
  #nextRound: Promise<void> | undefined;
  #nextBatch = USUAL_BATCH;

  constructor(projectId: string) {
    this.#projectId = projectId;
  }

  ask<Name extends CallName>(name: Name, ...[input]: CallInput<Name>): Promise<CallResult<Name>> {
    if (!this.#thread?.alive) this.#thread = new Thread(assetPath("projectThread"), this.#projectId);
    this.#idle.refresh();
    return this.#thread.call(name, input) as Promise<CallResult<Name>>;
  }

  /** Resolves after a round that begins from now on. Calls made while one runs share the next. */
  learn(batchSize = 0): Promise<void> {
    this.#nextBatch = Math.max(this.#nextBatch, batchSize);
    if (!this.#nextRound) {
      this.#nextRound = this.#lastRound.then(() => this.#runRound());
      this.#lastRound = Promise.allSettled([this.#nextRound]);
    }
    return this.#nextRound;
  }

  /** Starts a round and moves on. A failure shows in `learner`. */
  wake(): void {
    void this.learn();
  }

  async stop(): Promise<void> {
    await this.#thread?.stop();
  }

  async #runRound(): Promise<void> {
    const batchSize = this.#nextBatch;
    this.#nextRound = undefined;
    this.#nextBatch = USUAL_BATCH;
    if (this.learner.state === "ready") this.learner = { state: "learning" };
    try {
      await this.ask("round", { batchSize });
      this.learner = { state: "ready" };
    } catch (error) {
      this.learner = { state: "failed", message: messageOf(error) };
      log("warn", "round failed", { projectId: this.#projectId, error });
      throw error;
    }
  }
}

const runners = singleton("projects", () => new Map<string, ProjectRunner>());

/** The project's thread, whether it is in this process or in a worker. */
export function runnerOf({ id }: { id: string }): Runner {
  return current.workers?.runnerOf(id) ?? ownRunnerOf(id);
}

export function ownRunnerOf(id: string): Runner {
  return runners.getOrInsertComputed(id, () => new ProjectRunner(id));
}
