import { PLACEHOLDER_TIME } from "#lib/market/time.ts";
import type { ExportRequest } from "#lib/schemas/export.ts";
import type { Dataset, Label } from "./dataset.ts";
import { isKnownInTime, labelsByRow } from "./item-labels.ts";
import { inSample, predictRows, stagesOf, type Predictions } from "./predictions.ts";

/** What is said of one series' stories. */
export interface Verdicts extends Predictions {
  /** By row. None was given with anything later than its story in view. */
  labels: Map<number, Label>;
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
  const labels = labelsByRow(
    dataset,
    dataset.labelsAsKnown().filter((label) => isKnownInTime(dataset, label)),
  );
  return predictRows(dataset, [...dated, ...undated], onProgress).map((predictions, market) => ({
    ...predictions,
    labels: labels[market],
  }));
}
