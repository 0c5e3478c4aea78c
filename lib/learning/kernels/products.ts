import { rowOf, type Matrix } from "../matrix.ts";
import { mapBlocks, scratch, simd } from "./simd.ts";

/** Copies a matrix into the kernels' memory, padded to fours both ways. Returns where it ends. */
export function loadPadded(matrix: Matrix, at = 0, padding = 0): number {
  const stride = 4 * Math.ceil(matrix.columns / 4);
  const end = at + 4 * Math.ceil(matrix.rows / 4) * stride;
  const memory = scratch(end).fill(padding, at, end);
  for (let row = 0; row < matrix.rows; row++) memory.set(rowOf(matrix, row), at + row * stride);
  return end;
}

/** The dot product of every row of `left` with every row of `right`, which should be the smaller. */
export function rowProducts(left: Matrix, right: Matrix): Matrix {
  return mapBlocks(left, right.rows, loadPadded(right), (from, rows, to) =>
    simd.products(from, rows, left.columns, 0, right.rows, to),
  );
}

export function timesVector(matrix: Matrix, values: Float32Array): Float32Array {
  return rowProducts(matrix, { rows: 1, columns: values.length, values }).values;
}

export function squaredLengths(matrix: Matrix): Float32Array {
  return mapBlocks(matrix, 1, 0, (from, rows, to) => simd.squaredLengths(from, rows, matrix.columns, to))
    .values;
}

/** `softmax(Wx + b)` for every row `x`. `weights` has a row for each class. */
export function linearSoftmax(features: Matrix, weights: Matrix, biases: Float32Array): Matrix {
  const biasesAt = loadPadded(weights);
  const reserved = biasesAt + biases.length;
  scratch(reserved).set(biases, biasesAt);
  return mapBlocks(features, weights.rows, reserved, (from, rows, to) => {
    simd.products(from, rows, features.columns, 0, weights.rows, to);
    simd.softmax(to, rows, weights.rows, 4 * biasesAt);
  });
}
