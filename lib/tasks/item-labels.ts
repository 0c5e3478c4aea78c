import { closeOf } from "#lib/market/source.ts";
import { realTime } from "#lib/market/time.ts";
import type { Dataset, Label } from "./dataset.ts";

export function labelsByRow(dataset: Dataset, labels: readonly Label[]): Map<number, Label>[] {
  const bySource = dataset.sources.map(() => new Map<number, Label>());
  for (const label of labels) {
    const { market, last } = dataset.windowOf(label.sample);
    bySource[market].set(last, label);
  }
  return bySource;
}

/** Whether a label may stand on its item as a signal. A reveal, or an earlier copy of a story, makes it too late. */
export function isKnownInTime(dataset: Dataset, { hindsight, knownAt, sample }: Label): boolean {
  const { market, last } = dataset.windowOf(sample);
  return !hindsight && (realTime(knownAt) ?? -Infinity) <= closeOf(dataset.sources[market], last);
}
