import { columnMeans, type Matrix } from "../matrix.ts";
import type { Classifier } from "./model.ts";

/** Keeps a class that is hardly ever predicted from being inflated without limit. */
const SMALLEST_SHARE = 0.01;

/**
 * Each class's predicted share of the pool, to the power of `strength`.
 * Divided by these at 1, rare classes count as much as common ones.
 */
export function classDivisors(classifier: Classifier, reference: Matrix, strength: number): Float32Array {
  const shares = columnMeans(classifier.predict(reference));
  return Float32Array.from(shares, (share) => (share + SMALLEST_SHARE) ** strength);
}

/** Divides each class's probability by its divisor, and renormalises. */
export function balanced(classifier: Classifier, divisors: Float32Array): Classifier {
  return {
    ...classifier,
    predict(features) {
      const chances = classifier.predict(features);
      const { values, columns } = chances;
      for (let offset = 0; offset < values.length; offset += columns) {
        let total = 0;
        for (let c = 0; c < columns; c++) total += values[offset + c] /= divisors[c];
        for (let c = 0; c < columns; c++) values[offset + c] /= total;
      }
      return chances;
    },
  };
}
