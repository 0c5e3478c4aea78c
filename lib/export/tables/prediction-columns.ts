import type { Dataset } from "#lib/tasks/dataset.ts";
import { predictRows, stagesOf, type Predictions } from "#lib/tasks/predictions.ts";
import { valueOn } from "#lib/tasks/scale.ts";
import type { Columns, Predictor } from "../table.ts";

/** A row of a series, with all that a table knows `of` that series. */
export interface Place<Of = Predictions> {
  of: Of;
  i: number;
}

export const predictHere: Predictor = (dataset, kind, onProgress) =>
  predictRows(dataset, stagesOf(dataset, kind), onProgress);

export function* eachPlace<Of extends Predictions>(series: readonly Of[]): Generator<Place<Of>> {
  for (const of of series) {
    for (let i = 0, complete = 0; i < of.classIndex.length; i++) {
      if (i === complete) complete = of.complete?.(i) ?? Infinity;
      yield { of, i };
    }
  }
}

export function countPlaces(series: readonly Predictions[]): number {
  return series.reduce((count, { classIndex }) => count + classIndex.length, 0);
}

/** What every table of predictions ends with. */
export function predictionColumns({ project: { classes }, steps }: Dataset): Columns<Place> {
  const shareAt = ({ of, i }: Place, classIndex: number): number =>
    of.probabilities[i * classes.length + classIndex];
  const columns: Columns<Place> = {
    predicted: ["text", ({ of, i }) => (of.classIndex[i] < 0 ? null : classes[of.classIndex[i]].name)],
    predicted_code: ["integer", ofPrediction(({ of, i }) => classes[of.classIndex[i]].code)],
    confidence: ["number", ofPrediction((at) => shareAt(at, at.of.classIndex[at.i]))],
    in_sample: ["boolean", ({ of, i }) => of.inSample[i] === 1],
  };
  if (steps) {
    const sharesAt = (at: Place): number[] => steps.map((_, index) => shareAt(at, index));
    return { ...columns, predicted_value: ["number", ofPrediction((at) => valueOn(steps, sharesAt(at)))] };
  }
  for (const [index, { name }] of classes.entries())
    columns[`p_${name}`] = ["number", ofPrediction((at) => shareAt(at, index))];
  return columns;
}

/** Empty where there is no prediction. Four decimals are more than any model can vouch for. */
function ofPrediction(read: (at: Place) => number): (at: Place) => number | null {
  return (at) => (at.of.classIndex[at.i] < 0 ? null : Math.round(1e4 * read(at)) / 1e4);
}
