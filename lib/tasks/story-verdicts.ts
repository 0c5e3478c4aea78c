import { closeOf } from "#lib/market/source.ts";
import { PLACEHOLDER_TIME, realTime } from "#lib/market/time.ts";
import type { ExportRequest } from "#lib/schemas/export.ts";
import type { Dataset, Label } from "./dataset.ts";
import { inSample, predictRows, stagesOf, type Predictions } from "./predictions.ts";

/** What is said of one series' stories. */
export interface Verdicts extends Predictions {
  /** By row. None was given with anything later than its story in view. */
  labels: Map<number, Label>;
}

export function labelsByRow(dataset: Dataset, labels: readonly Label[]): Map<number, Label>[] {
  const bySource = dataset.sources.map(() => new Map<number, Label>());
  for (const label of labels) {
    const { market, last } = dataset.windowOf(label.sample);
    bySource[market].set(last, label);
  }
  return bySource;
}

/** Undated stories have no past to walk forward from, so a model of every label predicts them. */
export function verdictsOf(
  dataset: Dataset,
  kind: ExportRequest["predictions"],
  onProgress: (share: number) => void,
): Verdicts[] {
  const dated = stagesOf(dataset, kind).map((stage) => ({
    ...stage,
    from: Math.max(stage.from, -PLACEHOLDER_TIME),
    until: Math.min(stage.until, PLACEHOLDER_TIME),
  }));
  const undated = inSample(dataset).flatMap((stage) => [
    { ...stage, until: -PLACEHOLDER_TIME },
    { ...stage, from: PLACEHOLDER_TIME },
  ]);
  // An earlier copy may have moved a story to before the chart that it was labelled with.
  const isKnownByThen = ({ hindsight, knownAt, sample }: Label): boolean => {
    const { market, last } = dataset.windowOf(sample);
    return !hindsight && !((realTime(knownAt) ?? -Infinity) > closeOf(dataset.sources[market], last));
  };
  const labels = labelsByRow(dataset, dataset.labelsAsKnown().filter(isKnownByThen));
  return predictRows(dataset, [...dated, ...undated], onProgress).map((predictions, market) => ({
    ...predictions,
    labels: labels[market],
  }));
}
