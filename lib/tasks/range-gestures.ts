import { toIso, type EpochMs } from "#lib/market/time.ts";
import type { ChangeDraft } from "#lib/schemas/edits.ts";
import type { LabelEntry, Span } from "#lib/schemas/labels.ts";

export interface Range extends Span {
  seriesId: string;
}

export function rangeOfLabel({ sample, start, end }: Pick<LabelEntry, "sample" | "start" | "end">): Range {
  return { seriesId: sample.seriesId, start, end };
}

export function overlaps(label: LabelEntry, { seriesId, start, end }: Range): boolean {
  return label.sample.seriesId === seriesId && label.start <= end && start <= label.end;
}

export function toIsoSpan({ start, end }: Span): { start: string; end: string } {
  return { start: toIso(start), end: toIso(end) };
}

export function paintRanges(
  labels: readonly LabelEntry[],
  ranges: readonly Range[],
  classCode: number,
): ChangeDraft[] {
  return [...ranges.map((range) => painting(range, classCode, "")), ...makeRoom(labels, ranges)];
}

export function resizeLabel(labels: readonly LabelEntry[], label: LabelEntry, span: Span): ChangeDraft[] {
  return replaceLabel(labels, label, [span]);
}

/** The second part starts at `time`. */
export function splitLabel(labels: readonly LabelEntry[], label: LabelEntry, time: EpochMs): ChangeDraft[] {
  return replaceLabel(labels, label, [
    { start: label.start, end: time - 1 },
    { start: time, end: label.end },
  ]);
}

/** One range from the start of `label` to the end of `next`, with the class of the first and both notes. */
export function mergeLabels(
  labels: readonly LabelEntry[],
  label: LabelEntry,
  next: LabelEntry,
): ChangeDraft[] {
  const note = [...new Set([label.note, next.note])].filter(Boolean).join("; ");
  const span = { start: label.start, end: Math.max(label.end, next.end) };
  const changes = replaceLabel(
    labels.filter((other) => other !== next),
    { ...label, note },
    [span],
  );
  if (note !== label.note && label.sample.role === "free") {
    changes.push({ action: "note", sampleIds: [label.sample.id], note });
  }
  return [...changes, { action: "delete", sampleIds: [next.sample.id] }];
}

function replaceLabel(
  labels: readonly LabelEntry[],
  label: LabelEntry,
  pieces: readonly Span[],
): ChangeDraft[] {
  const { id, seriesId } = label.sample;
  const others = labels.filter(({ sample }) => sample.id !== id);
  return [
    ...reshape(label, pieces),
    ...makeRoom(
      others,
      pieces.map((span) => ({ ...span, seriesId })),
    ),
  ];
}

function painting(range: Range, classCode: number, note: string): ChangeDraft {
  const { seriesId } = range;
  return {
    action: "paint",
    sampleId: crypto.randomUUID(),
    seriesId,
    span: toIsoSpan(range),
    classCode,
    note,
  };
}

/** Puts `pieces` in a label's place. A queued sample's span is fixed, so its label becomes painted ranges. */
function reshape(label: LabelEntry, pieces: readonly Span[]): ChangeDraft[] {
  const { id, role, seriesId } = label.sample;
  const painted = pieces.map((span) => painting({ ...span, seriesId }, label.classCode ?? -1, label.note));
  if (role !== "free") return [...painted, { action: "delete", sampleIds: [id] }];
  return painted.with(0, { action: "resize", sampleId: id, span: toIsoSpan(pieces[0]) });
}

/** Paint covers paint, so that no candle has two painted classes. Answers from the queue are left alone. */
function makeRoom(labels: readonly LabelEntry[], ranges: readonly Range[]): ChangeDraft[] {
  const covered: string[] = [];
  const changes: ChangeDraft[] = [];
  for (const label of labels) {
    const over = label.sample.role === "free" ? ranges.filter((range) => overlaps(label, range)) : [];
    if (over.length === 0) continue;
    const pieces = over.reduce(without, [label]);
    if (pieces.length > 0) changes.push(...reshape(label, pieces));
    else covered.push(label.sample.id);
  }
  return covered.length > 0 ? [...changes, { action: "delete", sampleIds: covered }] : changes;
}

function without(pieces: Span[], cut: Span): Span[] {
  return pieces
    .flatMap(({ start, end }) => [
      { start, end: Math.min(end, cut.start - 1) },
      { start: Math.max(start, cut.end + 1), end },
    ])
    .filter(({ start, end }) => start <= end);
}
