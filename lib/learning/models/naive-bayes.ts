import { withMirrorImages } from "../examples.ts";
import { sumBins } from "../kernels/bins.ts";
import { asPrediction } from "../kernels/forward.ts";
import { createMatrix, type Matrix } from "../matrix.ts";
import { defineModel } from "./model.ts";
import { realNumber, wholeNumber } from "./settings.ts";
import { affordableRows } from "./speed.ts";
import { tally } from "./tally.ts";

/** A class's score is its log prior plus the log chance of each feature's bin. A softmax follows. */
export interface BinnedBayes {
  /** A row for each feature. A value's bin is the number of these that it exceeds. */
  edges: Matrix;
  /** A row for each bin of each feature, and a column for each class. */
  logChances: Matrix;
  logPriors: Float32Array;
}

/** Bins that hold equal shares of the samples. */
function quantileEdges({ rows, columns, values }: Matrix, bins: number): Matrix {
  const edges = createMatrix(columns, bins - 1);
  const sorted = new Float32Array(rows);
  for (let feature = 0; feature < columns && rows > 0; feature++) {
    for (let row = 0; row < rows; row++) sorted[row] = values[row * columns + feature];
    sorted.sort();
    for (let bin = 1; bin < bins; bin++) {
      edges.values[feature * edges.columns + bin - 1] = sorted[Math.floor((bin * (rows - 1)) / bins)];
    }
  }
  return edges;
}

/** The row of `logChances` for a feature's value. */
function eventOf({ columns, values }: Matrix, feature: number, value: number): number {
  let event = feature * (columns + 1);
  for (let i = feature * columns, end = i + columns; i < end; i++) event += +(value > values[i]);
  return event;
}

export const naiveBayes = defineModel({
  name: "naive-bayes",
  summary: "Bins each feature into events, and takes them as independent given the class.",
  predicts: ["classes"],
  settings: [
    wholeNumber("bins", "bins for each feature", 2, 32, 6),
    realNumber("smoothing", "the count added to every bin", 1e-3, 100, 0.1),
  ],
  train(labelled, { bins, smoothing }, _random, reference) {
    const examples = withMirrorImages(labelled);
    const { features, classes, weights, classCount } = examples;
    const edges = quantileEdges(reference, bins);
    const counts = createMatrix(features.columns * bins, classCount);
    const totals = new Float64Array(classCount);
    classes.forEach((answer, row) => {
      totals[answer] += weights[row];
      for (let feature = 0; feature < features.columns; feature++) {
        const event = eventOf(edges, feature, features.values[row * features.columns + feature]);
        counts.values[event * classCount + answer] += weights[row];
      }
    });
    const values = counts.values.map((count, i) =>
      Math.log((count + smoothing) / (totals[i % classCount] + bins * smoothing)),
    );
    // Smoothing alone would make a class without labels the best fit for anything unusual.
    const { chances } = tally(examples, classes.keys());
    const logPriors = Float32Array.from(chances, (chance, c) => (totals[c] > 0 ? Math.log(chance) : -1e4));
    return { edges, logChances: { ...counts, values }, logPriors };
  },
  restore: ({ edges, logChances, logPriors }: BinnedBayes) => ({
    affordableRows: affordableRows(4 * edges.rows * (edges.columns + logPriors.length)),
    predict: (samples) => asPrediction(sumBins(samples, edges, logChances, logPriors)),
  }),
});
