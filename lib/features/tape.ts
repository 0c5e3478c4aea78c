import type { Market } from "#lib/market/candles.ts";
import { countBefore } from "#lib/market/time.ts";

/** Months differ in length, and days at a change of the clocks, so a gap is a good deal longer than a candle. */
const GAP = 1.5;

/**
 * A stretch of candles as one continuous path, read backwards from the candle at `end`.
 * Slot 0 holds the first open, and slot i the i-th candle.
 */
export class Tape {
  readonly close: Float64Array;
  readonly open: Float64Array;
  readonly high: Float64Array;
  readonly low: Float64Array;
  /** One candle's return, with a jump across a night or weekend shrunk to one candle's worth. */
  readonly step: Float64Array;
  readonly volume: Float64Array;
  readonly #squares: Float64Array;
  readonly #travel: Float64Array;
  readonly #ranges: Float64Array;
  readonly #volumes: Float64Array;
  end = 0;

  constructor({ candles, interval, breaks }: Market, first: number, last: number, logarithmic: boolean) {
    const slots = last - first + 2;
    const storage = new Float64Array(10 * slots);
    const column = (index: number): Float64Array => storage.subarray(index * slots, (index + 1) * slots);
    [this.close, this.open, this.high, this.low, this.step, this.volume] = [0, 1, 2, 3, 4, 5].map(column);
    [this.#squares, this.#travel, this.#ranges, this.#volumes] = [6, 7, 8, 9].map(column);

    // Levels come from prices, not from summed returns, so equal prices tie exactly wherever the tape starts.
    const level = logarithmic ? Math.log : (price: number) => price;
    const cuts = new Set(breaks.map((time) => countBefore(candles.time, time)));
    let [start, base] = [0, 0];
    this.close[0] = this.open[0] = this.high[0] = this.low[0] = level(candles.open[first]);
    for (let i = first, slot = 1; i <= last; i++, slot++) {
      const previous = this.close[slot - 1];
      const elapsed = i > first ? (candles.time[i] - candles.time[i - 1]) / interval : 1;
      if (cuts.size > 0 && cuts.has(i)) [start, base] = [previous, level(candles.open[i])];
      const isJoined = i > first && candles.open[i] === candles.close[i - 1];
      const open = (this.open[slot] = isJoined ? previous : start + (level(candles.open[i]) - base));
      const close = (this.close[slot] = start + (level(candles.close[i]) - base));
      this.high[slot] = start + (level(candles.high[i]) - base);
      this.low[slot] = start + (level(candles.low[i]) - base);
      const step = elapsed > GAP ? close - open + (open - previous) / Math.sqrt(elapsed) : close - previous;
      this.step[slot] = step;
      this.volume[slot] = candles.volume[i];
      this.#squares[slot] = this.#squares[slot - 1] + step * step;
      this.#travel[slot] = this.#travel[slot - 1] + Math.abs(close - previous);
      this.#ranges[slot] = this.#ranges[slot - 1] + (this.high[slot] - this.low[slot]);
      this.#volumes[slot] = this.#volumes[slot - 1] + candles.volume[i];
    }
  }

  /** The slot before the last `length` candles, or 0 where the series is shorter. */
  before(length: number): number {
    return Math.max(0, this.end - length);
  }

  move(length: number): number {
    return this.close[this.end] - this.close[this.before(length)];
  }

  /** How far the close goes in a candle, up or down. */
  meanTravel(length: number): number {
    return this.#mean(this.#travel, length, 0);
  }

  /** The root mean square return of `length` candles, after skipping the latest `skip`. */
  volatility(length: number, skip = 0): number {
    return Math.sqrt(this.#mean(this.#squares, length, skip));
  }

  meanRange(length: number, skip = 0): number {
    return this.#mean(this.#ranges, length, skip);
  }

  meanVolume(length: number, skip = 0): number {
    return this.#mean(this.#volumes, length, skip);
  }

  #mean(totals: Float64Array, length: number, skip: number): number {
    // At the start of a series there is nothing earlier to compare with, so nothing is skipped.
    const to = this.end >= 2 * skip ? this.end - skip : this.end;
    const from = Math.max(0, to - length);
    return Math.max(0, totals[to] - totals[from]) / (to - from);
  }
}
