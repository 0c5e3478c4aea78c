import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";

/** A save that takes longer is waiting for something else, such as the write lock. */
const MOST_HOLD_MS = 25;
/** However many saves keep coming. */
const MOST_WAIT_MS = 250;

/** Lets saves overtake other requests, which on a busy server mostly fetch what is not needed yet. */
export class RightOfWay {
  readonly #saves = new Set<Promise<unknown>>();
  #line = Promise.resolve();

  goFirst<T>(save: () => Promise<T>): Promise<T> {
    const saving = save();
    const hold: Promise<unknown> = Promise.race([Promise.allSettled([saving]), sleep(MOST_HOLD_MS)]).then(
      () => this.#saves.delete(hold),
    );
    this.#saves.add(hold);
    return saving;
  }

  /** Starts one request to a turn of the event loop, so that a save which arrives meanwhile is noticed. */
  giveWay<T>(answer: () => Promise<T>): Promise<T> {
    const deadline = performance.now() + MOST_WAIT_MS;
    this.#line = this.#line.then(async () => {
      await nextTurn();
      while (this.#saves.size > 0 && performance.now() < deadline) await Promise.all(this.#saves);
    });
    return this.#line.then(answer);
  }
}
