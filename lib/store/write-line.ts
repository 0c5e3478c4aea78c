import type { Transaction } from "./connection.ts";

type Work<T = unknown> = (transaction: Transaction) => Promise<T>;
type Waiting = { work: Work } & Pick<PromiseWithResolvers<unknown>, "resolve" | "reject">;

/** The order of a thread's transactions. Urgent work waits behind one other at most, and shares a commit. */
export class WriteLine {
  readonly #transact: (work: Work) => Promise<unknown>;
  readonly #waiting = { usual: [] as Waiting[], urgent: [] as Waiting[] };
  #isMoving = false;

  constructor(transact: (work: Work) => Promise<unknown>) {
    this.#transact = transact;
  }

  join<T>(lane: "usual" | "urgent", work: Work<T>): Promise<T> {
    const { promise, resolve, reject } = Promise.withResolvers();
    this.#waiting[lane].push({ work, resolve, reject });
    if (!this.#isMoving) void this.#move();
    return promise as Promise<T>;
  }

  async #move(): Promise<void> {
    const { usual, urgent } = this.#waiting;
    this.#isMoving = true;
    while (usual.length + urgent.length > 0) {
      if (urgent.length > 0) await this.#runUrgent();
      const next = usual.shift();
      if (next) await this.#runAlone(next);
    }
    this.#isMoving = false;
  }

  async #runUrgent(): Promise<void> {
    const { urgent } = this.#waiting;
    const group: Waiting[] = [];
    const results: unknown[] = [];
    try {
      await this.#transact(async (transaction) => {
        // Only now, to take in whatever came during the wait for the lock.
        group.push(...urgent.splice(0));
        for (const { work } of group) results.push(await work(transaction));
      });
      group.forEach(({ resolve }, index) => resolve(results[index]));
    } catch (error) {
      // Work that fails is refused alone. A failure to begin or to commit is everybody's.
      const refused =
        group.length === 0 ? urgent : results.length < group.length ? group.splice(results.length, 1) : group;
      for (const { reject } of refused.splice(0)) reject(error);
      urgent.unshift(...group);
    }
  }

  #runAlone({ work, resolve, reject }: Waiting): Promise<void> {
    return this.#transact(work).then(resolve, reject);
  }
}
