import { formatTime } from "#components/ui/format.ts";
import type { Span } from "#lib/schemas/labels.ts";
import { isDated, type Project } from "#lib/schemas/project.ts";
import { contentOf, type Series } from "#lib/schemas/series.ts";

export function describeSeries(series: Series): string {
  return `${series.symbol} · ${contentOf(series)}`;
}

export function describeSpan({ start, end }: Span, { interval }: Series, zone?: string): string {
  const [from, to] = [start, end].map((time) => formatTime(time, interval, zone));
  return from === to ? from : `${from} to ${to}`;
}

export function showsTimes(project: Project): boolean {
  return !project.settings.blind && isDated(project);
}
