import { MINUTE } from "#lib/market/time.ts";
import type { LabelEntry } from "#lib/schemas/labels.ts";

const PACE_ANSWERS = 50;

/** A longer silence is a break, not thought. */
const LONGEST_ANSWER = 5 * MINUTE;

/** How long an answer took, if it was timed. */
export function secondsOf({ durationMs }: LabelEntry): number[] {
  return durationMs === null ? [] : [Math.min(durationMs, LONGEST_ANSWER) / 1000];
}

/** The median of the latest answers. */
export function paceOf(seconds: readonly number[]): number | null {
  const latest = seconds.slice(-PACE_ANSWERS).toSorted((a, b) => a - b);
  return latest[latest.length >> 1] ?? null;
}
