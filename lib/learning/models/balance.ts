import { columnMeans, type Matrix } from "../matrix.ts";
import type { Classifier } from "./model.ts";

/** Keeps a class that is hardly ever predicted from being inflated without limit. */
const SMALLEST_SHARE = 0.01;

/**
 * Divides each class's probability by its predicted share of the pool, to the power of `strength`.
 * At 1, rare classes count as much as common ones.
 */
export function balanced(classifier: Classifier, reference: Matrix, strength: number): Classifier {
  const shares = columnMeans(classifier.predict(reference)).map(
    (share) => (share + SMALLEST_SHARE) ** strength,
  );
  return {
    ...classifier,
    predict(features) {
      const chances = classifier.predict(features);
      const { values, columns } = chances;
      for (let offset = 0; offset < values.length; offset += columns) {
        let total = 0;
        for (let c = 0; c < columns; c++) total += values[offset + c] /= shares[c];
        for (let c = 0; c < columns; c++) values[offset + c] /= total;
      }
      return chances;
    },
  };
}
