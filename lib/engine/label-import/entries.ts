import type { LabelRow } from "#lib/ingest/labels/read-labels.ts";
import { closeTime } from "#lib/market/interval.ts";
import type { LabelEntry, Span } from "#lib/schemas/labels.ts";
import { ballotsOf } from "#lib/tasks/ballots.ts";
import { currentAnswers } from "#lib/tasks/consensus.ts";
import type { Dataset } from "#lib/tasks/dataset.ts";
import { REOPENED, REPEAT } from "#lib/tasks/label-log.ts";
import type { Placed, Reject } from "./place.ts";

const IMPORT = "import";

export type Classed = Placed & { classCode: number };

/** An imported label is never a test label: it was not drawn at random from this project's hold-out. */
export function entryOf(
  { project, markets }: Dataset,
  { row, market, first, last, classCode }: Classed,
): LabelEntry {
  const {
    candles: { time },
    interval,
  } = markets[market];
  const span = { start: time[first], end: time[last] };
  const sample = {
    ...span,
    id: row.id,
    seriesId: project.series[market].id,
    key: null,
    stratum: null,
    drawProbability: null,
  };
  return {
    ...span,
    id: "",
    position: 0,
    sample: { ...sample, role: "free" },
    kind: "label",
    classCode,
    value: row.value ?? null,
    // Nobody knows a span's class before its last candle has closed.
    knownAt: Math.max(
      row.knownAt ?? closeTime(time[time.length - 1], interval),
      closeTime(span.end, interval),
    ),
    hindsight: row.hindsight,
    source: row.source && ![REPEAT, REOPENED].includes(row.source) ? row.source : IMPORT,
    analyst: row.analyst || IMPORT,
    settles: row.settles ?? false,
    note: row.note,
    labelledAt: row.labelledAt ?? Date.now(),
    durationMs: row.durationMs ?? null,
  };
}

export function placeOf({ sample }: LabelEntry, { start, end }: Span): string {
  return `${sample.seriesId} ${start} ${end}`;
}

/** One entry for each label. A table of every analyst's answers is weighed as the project that it came from did. */
export function outcomesOf(
  { project }: Dataset,
  read: { row: LabelRow; entry: LabelEntry }[],
  reject: Reject,
): LabelEntry[] {
  if (read.every(({ row }) => row.id && row.settles !== undefined)) {
    const ballots = ballotsOf(read.map(({ entry }) => entry));
    return currentAnswers(project, ballots).map((entry) => ({ ...entry, settles: false }));
  }
  const seen = new Map<string, LabelEntry>();
  return read.flatMap(({ row, entry: given }) => {
    const entry = { ...given, settles: false };
    const earlier = seen.getOrInsert(`${entry.sample.id} ${placeOf(entry, entry)}`, entry);
    if (earlier === entry) return [entry];
    return earlier.classCode === entry.classCode
      ? []
      : reject(row, "an earlier row gives the same candles another class.");
  });
}
