import { messageOf } from "#lib/errors.ts";
import { log } from "#lib/log.ts";
import { MINUTE } from "#lib/market/time.ts";
import { assetPath } from "#lib/paths.ts";
import { singleton } from "#lib/singleton.ts";
import { Thread } from "../threads.ts";
import { current } from "../workers/current.ts";
import type { CallName } from "./calls.ts";
import { Runner } from "./handle.ts";

export type { LearnerState } from "./handle.ts";

const USUAL_BATCH = 20;
export const IDLE_LIFE = 15 * MINUTE;

/** For a thread of this process. One that died, or idled out, starts again at the next call. */
class OwnRunner extends Runner {
  readonly #projectId: string;
  readonly #idle = setTimeout(() => void this.stop(), IDLE_LIFE).unref();
  #thread: Thread | undefined;

  constructor(projectId: string) {
    super();
    this.#projectId = projectId;
  }

  protected requestRound(): Promise<void> {
    return this.learn();
  }

  async stop(): Promise<void> {
    await this.#thread?.stop();
  }

  protected call(name: CallName, input: unknown): Promise<unknown> {
    if (!this.#thread?.alive) this.#thread = new Thread(assetPath("projectThread"), this.#projectId);
    this.#idle.refresh();
    return this.#thread.call(name, input);
  }

  protected async runRound(batchSize: number): Promise<void> {
    if (this.learner.state === "ready") this.learner = { state: "learning" };
    try {
      await this.call("round", { batchSize: Math.max(batchSize, USUAL_BATCH) });
      this.learner = { state: "ready" };
    } catch (error) {
      this.learner = { state: "failed", message: messageOf(error) };
      log("info", "round failed", { projectId: this.#projectId, error });
      throw error;
    }
  }
}

const runners = singleton("projects", () => new Map<string, Runner>());

/** The project's thread, whether it is in this process or in a worker. */
export function runnerOf({ id }: { id: string }): Runner {
  return current.workers?.runnerOf(id) ?? ownRunnerOf(id);
}

export function ownRunnerOf(id: string): Runner {
  return runners.getOrInsertComputed(id, () => new OwnRunner(id));
}
