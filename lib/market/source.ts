import type { Market } from "./candles.ts";
import { closeTime } from "./interval.ts";
import { countBefore, type EpochMs } from "./time.ts";

/** Things that happen at uneven times, such as bursts of trades or stories. Several may share a time. */
export interface Items {
  /** When each begins and ends, both included. Neither column ever descends. */
  starts: Float64Array;
  ends: Float64Array;
  /** When each is first known, where that is not just after its end. It never descends either. */
  closes?: Float64Array;
  /** Names an item for good, whatever is imported around it later. */
  keyOf(row: number): string;
  /** The item that a key names today, or -1. */
  rowOf(key: string): number;
  /** Everything that the items were made from, for a checksum. */
  contents(): Iterable<string | NodeJS.TypedArray>;
}

/** A series as rows in time order. A sample is a window of them: some candles, or one item. */
export type Source = Market | Items;

export function isMarket(source: Source): source is Market {
  return !("starts" in source);
}

export function startsOf(source: Source): Float64Array {
  return isMarket(source) ? source.candles.time : source.starts;
}

/** What a span that ends on each row gives as its end. For a candle that is its open. */
export function endsOf(source: Source): Float64Array {
  return isMarket(source) ? source.candles.time : source.ends;
}

/** The first moment at which a row is known whole. */
export function closeOf(source: Source, row: number): EpochMs {
  if (isMarket(source)) return closeTime(source.candles.time[row], source.interval);
  return source.closes?.[row] ?? closeTime(source.ends[row], 0);
}

/** How many rows are known whole by `time`. */
export function countClosed(source: Source, time: EpochMs): number {
  let count = countBefore(endsOf(source), time);
  while (count > 0 && closeOf(source, count - 1) > time) count--;
  return count;
}
