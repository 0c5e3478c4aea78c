import { DAY, HOUR, MINUTE, SECOND, WEEK, type EpochMs } from "./time.ts";

/** A candle's length in milliseconds. A multiple of `MONTH` means that many calendar months. */
export type Interval = number;

export const MONTH: Interval = 30 * DAY;

const units = { M: MONTH, w: WEEK, d: DAY, h: HOUR, m: MINUTE, s: SECOND, ms: 1 };
const FIRST_MONDAY: EpochMs = 4 * DAY;

/** `5m`, `4h`, `1w`, `1M`: the spelling that exchanges use. */
export function formatInterval(interval: Interval): string {
  const [unit, length] = Object.entries(units).find(([, size]) => interval % size === 0) ?? ["ms", 1];
  return `${interval / length}${unit}`;
}

/** Letter case matters only between `m` (minutes) and `M` (months). */
export function parseInterval(text: string): Interval | undefined {
  const [, count, spelled = ""] = /^([1-9]\d{0,5}) ?([a-z]+)$/i.exec(text.trim()) ?? [];
  const unit = spelled === "M" ? spelled : spelled.toLowerCase();
  const length = Object.entries(units).find(([name]) => name === unit)?.[1];
  return length && Number(count) * length;
}

/** When the candle that opens at `open` is complete. What has no interval takes up its millisecond. */
export function closeTime(open: EpochMs, interval: Interval): EpochMs {
  if (interval === 0) return open + 1;
  if (interval % MONTH !== 0) return open + interval;
  // A month that opens at local midnight may open on the last day of the month before in UTC.
  const month = periodStart(open + DAY, MONTH);
  const next = new Date(month).setUTCMonth(new Date(month).getUTCMonth() + interval / MONTH);
  return next + (open - month);
}

/** The open of the UTC period that holds `time`. Weeks start on Monday. */
export function periodStart(time: EpochMs, interval: Interval): EpochMs {
  if (interval % MONTH === 0) {
    const date = new Date(time);
    const months = 12 * date.getUTCFullYear() + date.getUTCMonth();
    return Date.UTC(2000, months - (months % (interval / MONTH)) - 12 * 2000);
  }
  const origin = interval % WEEK === 0 ? FIRST_MONDAY : 0;
  return origin + Math.floor((time - origin) / interval) * interval;
}
