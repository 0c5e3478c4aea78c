/** Milliseconds since 1970 in UTC. A candle's time is its open. */
export type EpochMs = number;

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;

export function toIso(time: EpochMs): string {
  return new Date(time).toISOString();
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
