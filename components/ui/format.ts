import type { Interval } from "#lib/market/interval.ts";
import { DAY, MINUTE, realTime, type EpochMs } from "#lib/market/time.ts";

export function formatCount(count: number): string {
  return count.toLocaleString("en-US");
}

export function formatPercent(share: number | null, digits = 0): string {
  return share === null ? "–" : `${(100 * share).toFixed(digits)}%`;
}

/** Making a formatter costs far more than using one. */
const clocks: Record<string, Intl.DateTimeFormat> = {};

function clockOf(timeZone: string): Intl.DateTimeFormat {
  return (clocks[timeZone] ??= new Intl.DateTimeFormat("sv-SE", {
    timeZone,
    dateStyle: "short",
    timeStyle: "medium",
  }));
}

/** `2024-03-10 14:00`, as finely as the interval needs. Daily candles keep their UTC date in any zone. */
export function formatTime(time: EpochMs, interval: Interval, zone = "UTC"): string {
  if (realTime(time) === null) return "Undated";
  const local = clockOf(interval >= DAY ? "UTC" : zone).format(time);
  return local.slice(0, interval >= DAY ? 10 : interval >= MINUTE ? 16 : 19);
}

export function formatDuration(ms: number): string {
  const seconds = ms / 1000;
  if (seconds < 90) return `${seconds.toFixed(seconds < 10 ? 1 : 0)} s`;
  if (seconds < 90 * 60) return `${Math.round(seconds / 60)} min`;
  return ms < 2 * DAY ? `${Number((seconds / 3600).toFixed(1))} h` : `${Math.round(ms / DAY)} days`;
}

export function formatSignificant(value: number): string {
  return value.toLocaleString("en-US", { maximumSignificantDigits: 3 });
}

const plain = new Intl.NumberFormat("en-US", {
  maximumSignificantDigits: 4,
  maximumFractionDigits: 0,
  roundingPriority: "morePrecision",
});
const compact = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 4 });

/** `0.00125`, `2,496`, `1.204M` */
export function formatCompact(value: number): string {
  return (Math.abs(value) < 1e5 ? plain : compact).format(value);
}

/** UTC first, which not every browser lists. */
export function listTimeZones(): string[] {
  return [...new Set(["UTC", ...Intl.supportedValuesOf("timeZone")])];
}
