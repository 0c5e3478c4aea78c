import { UserError } from "#lib/errors.ts";
import { closeTime, formatInterval } from "#lib/market/interval.ts";
import type { Dataset } from "#lib/tasks/dataset.ts";
import { usualVolatility } from "#lib/tasks/event.ts";
import { eventsOf, mergeSpans, type MergedSpan } from "#lib/tasks/spans.ts";
import { tableOf, type Columns, type TableMaker } from "../table.ts";

/** In units of usual volatility. */
const STANDS_OUT = 3;

function spanColumns(dataset: Dataset): Columns<MergedSpan> {
  const { project } = dataset;
  const splitOfAll = ({ labels }: MergedSpan): string =>
    labels.map((label) => dataset.splitOf(label)).reduce((a, b) => (a === b ? a : "purged"));
  return {
    id: ["text", ({ labels }) => labels[0].sample.id],
    symbol: ["text", ({ market }) => project.series[market].symbol],
    interval: ["text", ({ market }) => formatInterval(project.series[market].interval)],
    start: ["time", ({ start }) => start],
    end: ["time", ({ end }) => end],
    known_at: [
      "time",
      ({ labels }) => labels.reduce((latest, { knownAt }) => Math.max(latest, knownAt), -Infinity),
    ],
    hindsight: ["boolean", ({ labels }) => labels.some(({ hindsight }) => hindsight)],
    class: ["text", ({ classIndex }) => project.classes[classIndex].name],
    class_code: ["integer", ({ classIndex }) => project.classes[classIndex].code],
    split: ["text", splitOfAll],
    labels: ["integer", ({ labels }) => labels.length],
    note: ["text", ({ labels }) => labels.flatMap(({ note }) => note.trim() || []).join("\n")],
  };
}

export const spansTable: TableMaker = (dataset) => {
  const spans = mergeSpans(dataset, dataset.labels());
  return tableOf(spans, spans.length, spanColumns(dataset));
};

export const eventsTable: TableMaker = (dataset) => {
  if (dataset.project.task !== "event") {
    throw new UserError("invalid", 'Only an event project has an events table. Try the "spans" table.');
  }
  // An event cannot be detected before it starts, even if the analyst moved its start past the sample's end.
  const detectedAt = ({ market, start, labels }: MergedSpan): number => {
    const ends = labels.map(({ sample, end }) => (sample.role === "free" ? end : sample.end));
    return closeTime(Math.max(start, Math.min(...ends)), dataset.markets[market].interval);
  };
  const detectableAt = (span: MergedSpan): number => {
    const market = dataset.markets[span.market];
    const { first, last } = dataset.rangeOf(span.market, span);
    const { time, open, high, low } = market.candles;
    const usual = usualVolatility(market, first);
    for (let i = first; i <= last; i++) {
      const standsOut =
        Math.max(high[i] - open[first], open[first] - low[i]) > STANDS_OUT * usual * Math.sqrt(i - first + 1);
      if (standsOut) return Math.min(closeTime(time[i], market.interval), detectedAt(span));
    }
    return detectedAt(span);
  };
  const events = eventsOf(dataset);
  return tableOf(events, events.length, {
    ...spanColumns(dataset),
    detectable_at: ["time", detectableAt],
    detected_at: ["time", detectedAt],
  });
};
