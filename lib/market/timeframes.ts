import { sliceCandles, type Candles } from "./candles.ts";
import { MONTH, type Interval } from "./interval.ts";
import { countBefore, DAY, HOUR, MINUTE, SECOND, WEEK, type EpochMs } from "./time.ts";

const usual = [
  ...[SECOND, MINUTE].flatMap((unit) => [unit, 5 * unit, 15 * unit]),
  HOUR,
  4 * HOUR,
  DAY,
  WEEK,
  MONTH,
  3 * MONTH,
  12 * MONTH,
];

/** A series' own interval, and the longer ones that its candles merge into. */
export function timeframesOf(interval: Interval): Interval[] {
  return [interval, ...usual.filter((each) => each > interval && (each >= DAY || each % interval === 0))];
}

/** The shortest timeframe that covers a duration in `most` candles. */
export function timeframeFor(interval: Interval, duration: number, most: number): Interval {
  const timeframes = timeframesOf(interval);
  return timeframes.find((each) => duration / each <= most) ?? timeframes[timeframes.length - 1];
}

/** So many candles that open before a time, and so many from it on. */
export interface Reach {
  time: EpochMs;
  before: number;
  after: number;
}

export function sliceAround(candles: Candles, { time, before, after }: Reach): Candles {
  const middle = countBefore(candles.time, time);
  return sliceCandles(candles, Math.max(0, middle - before), middle + after);
}
