import { useState } from "react";
import type { Edge, Gestures } from "#components/chart/roaming-chart.tsx";
import type { Labels } from "#components/edits/use-labels.ts";
import type { ChangeDraft } from "#lib/schemas/edits.ts";
import type { LabelEntry, Span } from "#lib/schemas/labels.ts";
import {
  mergeLabels,
  overlaps,
  paintRanges,
  resizeLabel,
  splitLabel,
  type Range,
} from "#lib/tasks/range-gestures.ts";

interface State {
  /** The bar that the keys act on. */
  cursor?: Span;
  /** With the cursor, it bounds a range that has no label yet. */
  anchor?: Span;
  sampleId?: string;
  /** The chosen label's span while one of its ends is being dragged. */
  stretched?: Span;
}

type Action = (() => void) | undefined;

/** An action is undefined while it cannot be done. */
export interface Selection {
  cursor: Span | undefined;
  label: LabelEntry | undefined;
  /** The chosen label's, or the one being swept. */
  range: Range | undefined;
  gestures: Gestures;
  moveCursor: (to: Span, extendingFrom?: Span) => void;
  choose: (label: LabelEntry | undefined) => void;
  classify: ((classCode: number) => void) | undefined;
  moveEdge: (edge: Edge) => void;
  split: Action;
  merge: Action;
  remove: Action;
}

function union(a: Span, b: Span): Span {
  return { start: Math.min(a.start, b.start), end: Math.max(a.end, b.end) };
}

/** What is chosen on one series, and the edits that can be made to it. `labels` are in order of time. */
export function useSelection(
  seriesId: string,
  labels: readonly LabelEntry[],
  edit: Labels["edit"],
  first: LabelEntry | undefined,
): Selection {
  const [{ cursor, anchor, sampleId, stretched }, setState] = useState<State>({ sampleId: first?.sample.id });
  const label = sampleId === undefined ? undefined : labels.find(({ sample }) => sample.id === sampleId);
  const span = stretched ?? label ?? (anchor && cursor && union(anchor, cursor));
  const range = span && { seriesId, start: span.start, end: span.end };

  /** The first change of every gesture is the range that stays chosen. */
  const commit = (changes: ChangeDraft[]): void => {
    edit?.("paint", changes);
    setState({ cursor, sampleId: "sampleId" in changes[0] ? changes[0].sampleId : sampleId });
  };
  const stretch = (edge: Edge, bar: Span, released: boolean): void => {
    if (!label || !edit) return;
    const to =
      edge === "start"
        ? { start: Math.min(bar.start, label.end), end: label.end }
        : { start: label.start, end: Math.max(bar.end, label.start) };
    if (released && to[edge] !== label[edge]) commit(resizeLabel(labels, label, to));
    else setState({ cursor, sampleId, stretched: released ? undefined : to });
  };
  const click = (bar: Span): void => {
    const under = labels.filter((each) => overlaps(each, { seriesId, ...bar }));
    const [shortest] = under.toSorted((a, b) => a.end - a.start - (b.end - b.start));
    setState({ cursor: bar, sampleId: shortest?.sample.id });
  };
  const classify = (classCode: number): void => {
    if (label) commit([{ action: "classify", sampleIds: [label.sample.id], classCode }]);
    else if (range) commit(paintRanges(labels, [range], classCode));
  };
  const next = edit && label && nextToMerge(labels, label);
  const splits = edit && label && cursor && cursor.start > label.start && cursor.start <= label.end;
  return {
    cursor,
    label,
    range,
    gestures: { click, stretch, sweep: (from, to) => setState({ anchor: from, cursor: to }) },
    moveCursor: (to, from) =>
      setState(from ? { cursor: to, anchor: anchor ?? from } : { cursor: to, sampleId }),
    choose: (chosen) =>
      setState({
        cursor: chosen ? { start: chosen.start, end: chosen.start } : cursor,
        sampleId: chosen?.sample.id,
      }),
    classify: edit && range && classify,
    moveEdge: (edge) => cursor && stretch(edge, cursor, true),
    split: splits ? () => commit(splitLabel(labels, label, cursor.start)) : undefined,
    merge: next && (() => commit(mergeLabels(labels, label, next))),
    remove: edit && label && (() => commit([{ action: "delete", sampleIds: [label.sample.id] }])),
  };
}

/** The next label in the same lane. */
function nextToMerge(labels: readonly LabelEntry[], label: LabelEntry): LabelEntry | undefined {
  const isPainted = ({ sample }: LabelEntry): boolean => sample.role === "free";
  const after = labels.indexOf(label);
  return labels.find((each, index) => index > after && isPainted(each) === isPainted(label));
}
