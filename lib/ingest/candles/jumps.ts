import type { Candles } from "#lib/market/candles.ts";
import type { Interval } from "#lib/market/interval.ts";
import { DAY, type EpochMs } from "#lib/market/time.ts";
import { median } from "../median.ts";

/** A change of level between two candles that no trade made. `ratio` is the open over the close before. */
export interface Jump {
  time: EpochMs;
  kind: "split" | "roll";
  ratio: number;
}

const splitRatios = [1.5, 2, 2.5, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 25, 30, 40, 50, 100];
const BEFORE = 20;
const AFTER = 5;
const SMALLEST_ROLL = 0.01;
const LARGEST_ROLL = 0.1;

/**
 * Likely splits and contract rolls. What tells them from a crash is that nothing else happens: the
 * ranges and the turnover stay as they were, and the new level holds. In doubt a jump is left alone,
 * because a flagged one is hidden from the learner.
 */
export function findJumps(candles: Candles, interval: Interval): Jump[] {
  const { time, open, close } = candles;
  const jumps: Jump[] = [];
  for (let i = AFTER; i < time.length - 1; i++) {
    const ratio = open[i] / close[i - 1];
    if (!(ratio > 0) || Math.abs(ratio - 1) < SMALLEST_ROLL) continue;
    // Within a day, a jump over a closed market is news; after a long silence, it is anything.
    const pause = time[i] - time[i - 1];
    if (pause > Math.max(10 * DAY, 2 * interval)) continue;
    if (Math.abs(ratio - 1) < 0.3 && interval < DAY && pause > interval) continue;
    const kind = classify(candles, i, Math.abs(Math.log(ratio)));
    if (kind) jumps.push({ time: time[i], kind, ratio });
  }
  return jumps;
}

function classify({ high, low, close, volume }: Candles, at: number, size: number): Jump["kind"] | undefined {
  const range = (i: number) => Math.log(high[i] / low[i]);
  if (size < 3 * range(at)) return undefined;
  const trueRange = (i: number) => Math.log(Math.max(high[i], close[i - 1]) / Math.min(low[i], close[i - 1]));
  const indices = (from: number, to: number) => Array.from({ length: to - from }, (_, i) => from + i);
  const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
  const before = indices(Math.max(1, at - BEFORE), at);
  const after = indices(at + 1, Math.min(close.length, at + 1 + AFTER));

  // Flat candles mean thin trading, where a jump is just the next trade.
  if (!(median(before.map(range)) > 0)) return undefined;
  const usualRange = mean(before.map(trueRange));
  const unrest = Math.max(range(at), mean(after.map(trueRange))) / usualRange;
  const usualTurnover = median(before.map((i) => volume[i] * close[i]));
  const surge = usualTurnover > 0 ? (volume[at] * close[at]) / usualTurnover : undefined;
  const holds = after.every((i) => Math.abs(Math.log(close[i] / close[at])) < size / 2);
  const cameFromCalm = before.every((i) => trueRange(i) < size / 2);
  if (!holds || !cameFromCalm) return undefined;

  const miss = Math.min(...splitRatios.slice(surge ? 0 : 1).map((split) => Math.abs(size - Math.log(split))));
  const isSplit = miss < Math.min(0.04, Math.max(0.015, 1.5 * usualRange)) && size > 5 * usualRange;
  if (isSplit && unrest < 2.5 && (surge ?? 1) < 2.5) return "split";
  const isRoll = size < LARGEST_ROLL && size > 6 * usualRange;
  return isRoll && unrest < 1.6 && (surge ?? 1) < 2 ? "roll" : undefined;
}
