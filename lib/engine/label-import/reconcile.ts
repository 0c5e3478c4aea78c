import { closeTime } from "#lib/market/interval.ts";
import type { LabelEntry, Span } from "#lib/schemas/labels.ts";
import { ballotsOf } from "#lib/tasks/ballots.ts";
import { CONSENSUS, currentAnswers } from "#lib/tasks/consensus.ts";
import type { Dataset, Label } from "#lib/tasks/dataset.ts";
import { REOPENED, REPEAT } from "#lib/tasks/label-log.ts";
import { mergeSpans } from "#lib/tasks/spans.ts";
import type { Placed, Reject } from "./place.ts";

const IMPORT = "import";

export type Classed = Placed & { classCode: number };

/** An imported label is never a test label: it was not drawn at random from this project's hold-out. */
function entryOf(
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

function placeOf({ sample }: LabelEntry, { start, end }: Span): string {
  return `${sample.seriesId} ${start} ${end}`;
}

/** One entry for each label. A table of every analyst's answers is weighed as the project that it came from did. */
function outcomesOf(dataset: Dataset, labels: readonly Classed[], reject: Reject): LabelEntry[] {
  if (labels.every(({ row }) => row.id && row.settles !== undefined)) {
    const ballots = ballotsOf(labels.map((label) => entryOf(dataset, label)));
    return currentAnswers(dataset.project, ballots).map((entry) => ({ ...entry, settles: false }));
  }
  const seen = new Map<string, LabelEntry>();
  return labels.flatMap((label) => {
    const entry = { ...entryOf(dataset, label), settles: false };
    const earlier = seen.getOrInsert(`${entry.sample.id} ${placeOf(entry, entry)}`, entry);
    if (earlier === entry) return [entry];
    return earlier.classCode === entry.classCode
      ? []
      : reject(label.row, "an earlier row gives the same candles another class.");
  });
}

/** Sorts a file's labels into the new ones, those that the project has, and those that would replace one of its own. */
export function reconcile(
  dataset: Dataset,
  labels: readonly Classed[],
  reject: Reject,
): { added: LabelEntry[]; unchanged: number; replacements: LabelEntry[] } {
  const entries = outcomesOf(dataset, labels, reject);
  const unclaimed = new Set(dataset.labels());
  const index = new Map<string, Label[]>();
  for (const label of unclaimed) {
    const { sample } = label;
    // A range that was resized since is still known by where it began.
    const keys = [
      `${sample.seriesId} ${sample.id}`,
      placeOf(label, label),
      placeOf(label, sample.role === "free" ? sample : label),
    ];
    for (const key of new Set(keys)) index.getOrInsert(key, []).push(label);
  }
  const claim = (entry: LabelEntry, fits: (label: Label) => boolean): Label | undefined => {
    const found = [`${entry.sample.seriesId} ${entry.sample.id}`, placeOf(entry, entry)]
      .flatMap((key) => index.get(key) ?? [])
      .find((label) => unclaimed.has(label) && fits(label));
    if (found) unclaimed.delete(found);
    return found;
  };
  const saysTheSame = (entry: LabelEntry, label: Label): boolean =>
    placeOf(label, label) === placeOf(entry, entry) &&
    dataset.project.classes[label.classIndex].code === entry.classCode &&
    (entry.value === null || entry.value === dataset.valueOf(label));
  const agrees = (entry: LabelEntry) => (label: Label) =>
    saysTheSame(entry, label) && (entry.note === "" || entry.note === label.note.trim());
  // A row of the `spans` table stands for several of the project's labels.
  const runs = new Set(
    mergeSpans(dataset, dataset.labels())
      .filter((run) => run.labels.length > 1)
      .map((run) => `${placeOf(run.labels[0], run)} ${dataset.project.classes[run.classIndex].code}`),
  );
  const isRun = (entry: LabelEntry): boolean =>
    runs.has(`${placeOf(entry, entry)} ${entry.classCode}`) &&
    dataset.ballots.has(entry.sample.id) &&
    !index.has(placeOf(entry, entry));

  const differing = entries.filter((entry) => !claim(entry, agrees(entry)) && !isRun(entry));
  const [added, replacements]: LabelEntry[][] = [[], []];
  for (const entry of differing) {
    const stored = claim(
      entry,
      (label) =>
        label.sample.role === "free" ||
        dataset.project.task === "event" ||
        placeOf(label, label) === placeOf(entry, entry),
    );
    if (!stored) added.push(entry);
    else if (saysTheSame(entry, stored)) {
      // A note leaves the label as blind as it was.
      const { classIndex: _, ...kept } = stored;
      replacements.push({
        ...kept,
        note: entry.note,
        durationMs: null,
        settles: kept.settles || kept.analyst === CONSENSUS,
      });
    } else {
      // Only an answer given in the queue is blind.
      const hindsight = entry.hindsight || stored.sample.role !== "free";
      replacements.push({
        ...entry,
        sample: stored.sample,
        hindsight,
        settles: true,
        note: entry.note || stored.note,
      });
    }
  }
  return { added, unchanged: entries.length - differing.length, replacements };
}
