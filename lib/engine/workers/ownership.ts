import { log, logFailure } from "#lib/log.ts";
import type { Session } from "#lib/store/postgres/session.ts";
import { IDLE_LIFE, ownRunnerOf, type LearnerState } from "../project/runner.ts";
import { failureOf, type Failure } from "../threads.ts";
import { lockKeyOf } from "./roster.ts";

export interface Question {
  projectId: string;
  method: "ask" | "learn" | "stop";
  input: unknown[];
}

export type Answer = ({ value: unknown } | Failure) & { learner: LearnerState };

interface Claim {
  isWon: Promise<boolean>;
  idle: NodeJS.Timeout;
}

/** The projects that this worker owns. It takes one at its first question, and lets go once it is idle. */
export class Ownership {
  readonly #session: Session;
  readonly #claims = new Map<string, Claim>();
  #isClosed = false;

  constructor(session: Session) {
    this.#session = session;
    // The locks went with the connection, and another worker may have them by now.
    session.on("lost", () => this.#claims.keys().forEach((id) => void this.#drop(id)));
  }

  /** Undefined if the question is for another worker. */
  async answer({ projectId, method, input }: Question): Promise<Answer | undefined> {
    if (this.#isClosed) return undefined;
    const claim = this.#claims.getOrInsertComputed(projectId, () => this.#claim(projectId));
    const isCurrent = (): boolean => this.#claims.get(projectId) === claim;
    if (!(await claim.isWon) && isCurrent()) await this.#drop(projectId);
    if (!isCurrent()) return undefined;
    claim.idle.refresh();
    const runner = ownRunnerOf(projectId);
    const call: Promise<unknown> = Reflect.apply(runner[method], runner, input);
    const outcome = await call.then((value) => ({ value }), failureOf);
    return isCurrent() ? { ...outcome, learner: runner.learner } : undefined;
  }

  /** Hands every project over to the other workers. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all(this.#claims.keys().map((id) => this.#release(id)));
  }

  #claim(projectId: string): Claim {
    const take = async (): Promise<boolean> => {
      const isWon = await this.#session.tryLock("project", lockKeyOf(projectId));
      if (isWon) log("info", "project taken", { projectId });
      return isWon;
    };
    return {
      isWon: take().catch(() => false),
      idle: setTimeout(() => void this.#release(projectId).catch(logFailure("release failed")), IDLE_LIFE),
    };
  }

  async #drop(projectId: string): Promise<void> {
    clearTimeout(this.#claims.get(projectId)?.idle);
    this.#claims.delete(projectId);
    await ownRunnerOf(projectId).stop();
  }

  async #release(projectId: string): Promise<void> {
    await this.#drop(projectId);
    await this.#session.unlock("project", lockKeyOf(projectId));
  }
}
