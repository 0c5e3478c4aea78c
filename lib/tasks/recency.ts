import { DAY } from "#lib/market/time.ts";

/** What is left of a weight after `age` milliseconds of market time. A half-life of 0 fades nothing. */
export function fadeAfter(age: number, halfLifeDays: number): number {
  return halfLifeDays > 0 ? Math.max(0.01, 0.5 ** (age / (halfLifeDays * DAY))) : 1;
}
