import { formatTime } from "#components/ui/format.ts";
import type { Span } from "#lib/schemas/labels.ts";
import { contentOf, type Series } from "#lib/schemas/series.ts";

export function describeSeries(series: Series): string {
  return `${series.symbol} · ${contentOf(series)}`;
}

export function describeSpan({ start, end }: Span, { interval }: Series, zone?: string): string {
  return `${formatTime(start, interval, zone)} to ${formatTime(end, interval, zone)}`;
}
