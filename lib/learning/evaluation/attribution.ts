import { createMatrix, rowOf, selectRows, spreadRows, type Matrix } from "../matrix.ts";
import type { Classifier } from "../models/model.ts";
import { permutation, type Random } from "../random.ts";

const SAMPLES = 300;
const ORDERS = 200;

/**
 * How far the model's output moves, on average, when one feature is shuffled among the samples: the probability
 * that changes class, or the change in the score. It needs no labels. After Breiman, 2001.
 */
export function reliances(classifier: Classifier, reference: Matrix, random: Random): number[] {
  const samples = selectRows(reference, spreadRows(reference.rows, SAMPLES));
  const { rows, columns, values } = samples;
  const before = classifier.predict(samples);
  const donors = permutation(rows, random);
  // Probability that leaves one class arrives at another, and counts once.
  const count = rows * Math.min(2, before.columns);
  return Array.from({ length: columns }, (_, feature) => {
    const shuffled = values.slice();
    donors.forEach((donor, row) => (shuffled[row * columns + feature] = values[donor * columns + feature]));
    const after = classifier.predict({ rows, columns, values: shuffled }).values;
    return after.reduce((total, value, i) => total + Math.abs(value - before.values[i]), 0) / count;
  });
}

/**
 * Each feature's Shapley value for one output of one sample: what it adds as reference samples are turned into
 * this one, a feature at a time, in random orders. With `usual` they sum to the output. Štrumbelj and Kononenko, 2014.
 */
export function contributions(
  classifier: Classifier,
  reference: Matrix,
  { sample, output }: { sample: Float32Array; output: number },
  random: Random,
): { usual: number; byFeature: number[] } {
  const starts = spreadRows(reference.rows, ORDERS);
  const byFeature = Array.from(sample, () => 0);
  const path = createMatrix(sample.length + 1, sample.length);
  let usual = 0;
  for (const start of starts) {
    const order = permutation(sample.length, random);
    path.values.set(rowOf(reference, start));
    order.forEach((feature, step) => {
      rowOf(path, step + 1).set(rowOf(path, step));
      rowOf(path, step + 1)[feature] = sample[feature];
    });
    const outputs = classifier.predict(path);
    const at = (step: number): number => rowOf(outputs, step)[output] / starts.length;
    usual += at(0);
    order.forEach((feature, step) => (byFeature[feature] += at(step + 1) - at(step)));
  }
  return { usual, byFeature };
}
