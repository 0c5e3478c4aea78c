import type { Span } from "#lib/schemas/labels.ts";
import type { Dataset, Label } from "./dataset.ts";

/** Labels of one class that overlap or touch, as one span. */
export interface MergedSpan extends Span {
  market: number;
  classIndex: number;
  labels: Label[];
}

/** By market and then by start. */
export function mergeSpans(dataset: Dataset, labels: readonly Label[]): MergedSpan[] {
  const merged: MergedSpan[] = [];
  const open = new Map<string, MergedSpan>();
  const placed = labels.map((label) => ({ label, market: dataset.marketOf(label.sample.seriesId) }));
  for (const { label, market } of placed.toSorted(
    (a, b) => a.market - b.market || a.label.start - b.label.start,
  )) {
    const { classIndex, start, end } = label;
    const before = open.get(`${market} ${classIndex}`);
    if (before && dataset.rangeOf(market, label).first <= dataset.rangeOf(market, before).last + 1) {
      before.end = Math.max(before.end, end);
      before.labels.push(label);
    } else {
      merged.push({ market, classIndex, start, end, labels: [label] });
      open.set(`${market} ${classIndex}`, merged[merged.length - 1]);
    }
  }
  return merged;
}

/** Each confirmed event once, however many labels cover it. */
export function eventsOf(dataset: Dataset): MergedSpan[] {
  return mergeSpans(
    dataset,
    dataset.labels().filter(({ classIndex }) => classIndex > 0),
  );
}
