import { formatTime } from "#components/ui/format.ts";
import { formatInterval } from "#lib/market/interval.ts";
import type { Span } from "#lib/schemas/labels.ts";
import type { Series } from "#lib/schemas/series.ts";

export function describeSeries({ symbol, interval }: Series): string {
  return `${symbol} · ${formatInterval(interval)}`;
}

export function describeSpan({ start, end }: Span, { interval }: Series, zone?: string): string {
  return `${formatTime(start, interval, zone)} to ${formatTime(end, interval, zone)}`;
}
