import { allocateRows, appendRows } from "./rows.ts";
import type { Items } from "./source.ts";
import { countBefore, SECOND, type EpochMs } from "./time.ts";
import type { Prints } from "./trades.ts";

/** A run is trades in a row on one side. The other side ends it, and so does a pause or its own length. */
const LONGEST_PAUSE = SECOND;
const LONGEST_RUN = 10 * SECOND;

/** A burst is a run whose volume is in the top tenth of the runs before it. */
const TOP_SHARE = 0.1;
const RUNS_COMPARED = 500;
const FEWEST_RUNS_COMPARED = 20;

/** The indices of a run's first and last trades. */
export interface Run {
  first: number;
  last: number;
}

/** The last moment at which another trade could still join. */
function deadlineOf(time: Float64Array, first: number, last: number): EpochMs {
  return Math.min(time[last] + LONGEST_PAUSE, time[first] + LONGEST_RUN);
}

/** The first moment at which a run is known to be over. */
export function closeOfRun(time: Float64Array, { first, last }: Run): EpochMs {
  return Math.min(time[last + 1] ?? Infinity, deadlineOf(time, first, last)) + 1;
}

function lastOfRun({ time, side }: Prints, first: number): number {
  let last = first;
  while (side[last + 1] === side[first] && time[last + 1] <= deadlineOf(time, first, last)) last++;
  return last;
}

/** The time of a run's first trade, and that trade's place among those which share the time. */
function keyOfRun(time: Float64Array, first: number): string {
  return `${time[first]}#${first - countBefore(time, time[first])}`;
}

function firstOfRun(time: Float64Array, key: string): number {
  const [start, place] = key.split("#").map(Number);
  const first = countBefore(time, start) + place;
  return time[first] === start ? first : -1;
}

/** The run that a burst's key names, among trades that hold all of it. */
export function runNamed(trades: Prints, key: string): Run {
  const first = firstOfRun(trades.time, key);
  return { first, last: lastOfRun(trades, first) };
}

const none = new Float64Array();
const noBursts = { time: none, end: none, close: none, first: none, last: none };

/**
 * The large trades and one-sided bursts of a series. Later trades never change one. A burst is known only
 * once it is over, since its being over says something of what came next.
 */
export class Bursts implements Items {
  trades: Prints;
  #found = noBursts;
  /** The first trade of the run that is not over yet. */
  #open = 0;
  #runCount = 0;
  readonly #recentVolumes = new Float64Array(RUNS_COMPARED);
  readonly #kept: ReadonlySet<number>;

  /** The runs named in `keptKeys` stay bursts, even where history added since makes them look small. */
  constructor(trades: Prints, keptKeys: readonly string[] = []) {
    this.#kept = new Set(keptKeys.map((key) => firstOfRun(trades.time, key)));
    this.trades = trades;
    this.#scan();
  }

  get starts(): Float64Array {
    return this.#found.time;
  }

  get ends(): Float64Array {
    return this.#found.end;
  }

  get closes(): Float64Array {
    return this.#found.close;
  }

  runOf(row: number): Run {
    return { first: this.#found.first[row], last: this.#found.last[row] };
  }

  keyOf(row: number): string {
    return keyOfRun(this.trades.time, this.#found.first[row]);
  }

  rowOf(key: string): number {
    const first = firstOfRun(this.trades.time, key);
    const row = countBefore(this.#found.first, first);
    return this.#found.first[row] === first ? row : -1;
  }

  contents(): NodeJS.TypedArray[] {
    return Object.values(this.trades);
  }

  /** Takes trades that are later than all so far. */
  append(more: Prints): void {
    this.trades = appendRows(this.trades, more);
    this.#scan();
  }

  #scan(): void {
    const { time, size } = this.trades;
    const runs: Run[] = [];
    for (let last; (last = lastOfRun(this.trades, this.#open)) + 1 < time.length; this.#open = last + 1) {
      let volume = 0;
      for (let i = this.#open; i <= last; i++) volume += size[i];
      if (this.#isLarge(volume) || this.#kept.has(this.#open)) runs.push({ first: this.#open, last });
      this.#recentVolumes[this.#runCount++ % RUNS_COMPARED] = volume;
    }
    const found = allocateRows(noBursts, runs.length);
    for (const [row, { first, last }] of runs.entries()) {
      found.time[row] = time[first];
      found.end[row] = time[last];
      found.close[row] = closeOfRun(time, { first, last });
      found.first[row] = first;
      found.last[row] = last;
    }
    this.#found = appendRows(this.#found, found);
  }

  #isLarge(volume: number): boolean {
    const compared = Math.min(this.#runCount, RUNS_COMPARED);
    let room = Math.floor(TOP_SHARE * compared);
    for (let i = 0; i < compared && room > 0; i++) room -= Number(this.#recentVolumes[i] >= volume);
    return room > 0 && compared >= FEWEST_RUNS_COMPARED;
  }
}
