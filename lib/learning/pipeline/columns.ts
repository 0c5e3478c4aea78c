import type { Examples } from "../examples.ts";

/** What a line would be fitted to: the scores, or a column of ones and zeros for each class that has labels. */
export function targetsOf({ values, classes }: Examples): Float64Array[] {
  if (values) return [Float64Array.from(values)];
  return Array.from(new Set(classes), (target) => Float64Array.from(classes, (c) => Number(c === target)));
}

export function dot(a: Float64Array, b: Float64Array, from = 0, to = a.length): number {
  let total = 0;
  for (let row = from; row < to; row++) total += a[row] * b[row];
  return total;
}

/** Less the weighted mean of its first `count` rows, and times the root of each weight, so that `dot` gives covariances. */
export function centred(column: Float64Array, weights: Float32Array, count = column.length): Float64Array {
  let [total, weight] = [0, 0];
  // Measuring from the first value leaves a constant column exactly zero.
  for (let row = 0; row < count; row++) {
    total += weights[row] * (column[row] - column[0]);
    weight += weights[row];
  }
  return column.map((value, row) => (value - column[0] - total / weight) * Math.sqrt(weights[row]));
}
