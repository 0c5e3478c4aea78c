import { sum } from "../evaluation/confusion.ts";
import type { Examples } from "../examples.ts";
import { columnsOf } from "../matrix.ts";
import { centred, dot, targetsOf } from "./columns.ts";

const FITTED_SHARE = 0.7;
/** A feature with less of its variance left than this is a mix of those already chosen. */
const LEAST_NEW = 1e-4;

/**
 * Adds whichever feature most lowers a least-squares fit's error on the last labels, which it is not fitted on,
 * until none does. Taking each one out of the rest avoids any refit. Chen, Billings and Luo, 1989.
 */
export function selectByValidation(examples: Examples, most: number): number[] {
  const { features, weights } = examples;
  const split = Math.floor(FITTED_SHARE * features.rows);
  const residuals = targetsOf(examples).map((target) => centred(target, weights, split));
  const candidates = columnsOf(features).map((column) => centred(column, weights, split));
  const variances = candidates.map((column) => dot(column, column, 0, split));
  const slope = (of: Float64Array, on: Float64Array): number => dot(of, on, 0, split) / dot(on, on, 0, split);
  const chosen: number[] = [];

  while (chosen.length < most) {
    const gains = candidates.map((column, feature) => {
      if (dot(column, column, 0, split) <= LEAST_NEW * variances[feature]) return -Infinity;
      return sum(
        residuals.map((residual) => {
          const step = slope(residual, column);
          return 2 * step * dot(residual, column, split) - step ** 2 * dot(column, column, split);
        }),
      );
    });
    const gain = Math.max(...gains);
    if (!(gain > 0)) break;
    chosen.push(gains.indexOf(gain));
    const best = candidates[gains.indexOf(gain)].slice();
    for (const column of [...residuals, ...candidates]) {
      const step = slope(column, best);
      for (let row = 0; row < column.length; row++) column[row] -= step * best[row];
    }
  }
  return chosen;
}
