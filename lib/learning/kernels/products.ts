import { createMatrix, type Matrix } from "../matrix.ts";

/** The dot product of every row of `left` with every row of `right`. */
export function rowProducts(left: Matrix, right: Matrix): Matrix {
  const products = createMatrix(left.rows, right.rows);
  const { columns } = left;
  for (let i = 0; i < left.rows; i++) {
    for (let j = 0; j < right.rows; j++) {
      let sum = 0;
      for (let c = 0; c < columns; c++) sum += left.values[i * columns + c] * right.values[j * columns + c];
      products.values[i * right.rows + j] = sum;
    }
  }
  return products;
}

/** `softmax(Wx + b)` for every row `x`. `weights` has a row for each class. */
export function linearSoftmax(features: Matrix, weights: Matrix, biases: Float32Array): Matrix {
  const chances = rowProducts(features, weights);
  const { values, columns } = chances;
  for (let offset = 0; offset < values.length; offset += columns) {
    let largest = -Infinity;
    let total = 0;
    for (let c = 0; c < columns; c++) largest = Math.max(largest, (values[offset + c] += biases[c]));
    for (let c = 0; c < columns; c++) total += values[offset + c] = Math.exp(values[offset + c] - largest);
    for (let c = 0; c < columns; c++) values[offset + c] /= total;
  }
  return chances;
}
