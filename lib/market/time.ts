/** Milliseconds since 1970 in UTC. A candle's time is its open. */
export type EpochMs = number;

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;

/** What has no date is ordered by a placeholder: a time at least this far from 1970, either way. */
export const PLACEHOLDER_TIME = 2e14;

/** Null for a placeholder, which is never shown or exported. */
export function realTime(time: EpochMs): EpochMs | null {
  return Math.abs(time) < PLACEHOLDER_TIME ? time : null;
}

export function toIso(time: EpochMs): string {
  return new Date(time).toISOString();
}

export function realIso(time: EpochMs): string | null {
  return realTime(time) === null ? null : toIso(time);
}

/** How many of the ascending `times` come before `time`: the index of the first at or after it. */
export function countBefore(times: ArrayLike<number>, time: EpochMs): number {
  let low = 0;
  let high = times.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (times[middle] < time) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** How many of the ascending `times` come at or before `time`. */
export function countUpTo(times: ArrayLike<number>, time: EpochMs): number {
  return countBefore(times, time + 1);
}
