import { DAY, realTime, type EpochMs } from "#lib/market/time.ts";

/** What is left of a weight from one market time to another. A half-life of 0 fades nothing, and nor does no date. */
export function fadeBetween(from: EpochMs, to: EpochMs, halfLifeDays: number): number {
  const fades = halfLifeDays > 0 && realTime(from) !== null && realTime(to) !== null;
  return fades ? Math.max(0.01, 0.5 ** ((to - from) / (halfLifeDays * DAY))) : 1;
}
