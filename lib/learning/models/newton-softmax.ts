import type { Examples } from "../examples.ts";
import { Cholesky } from "../kernels/cholesky.ts";
import { linearSoftmax, rowProducts, timesVector } from "../kernels/products.ts";
import { createMatrix, type Matrix } from "../matrix.ts";
import type { Contrast } from "./contrasts.ts";
import type { Layer } from "./layer.ts";
import type { Classifier } from "./model.ts";

/** The weights of one contrast, with its features laid out a row for each. */
export interface Term extends Contrast {
  design: Matrix;
  weights: Float64Array;
}

export function createTerm(contrast: Contrast, { rows, columns, values }: Matrix): Term {
  const design = createMatrix(contrast.columns.length, rows);
  contrast.columns.forEach((column, i) => {
    for (let row = 0; row < rows; row++) {
      design.values[i * rows + row] = column === columns ? 1 : values[row * columns + column];
    }
  });
  return { ...contrast, design, weights: new Float64Array(contrast.columns.length) };
}

export function classifierOf(
  terms: readonly Term[],
  { classCount, features }: Examples,
): Classifier & { layer: Layer } {
  const width = features.columns;
  const matrix = createMatrix(classCount, width);
  const biases = new Float32Array(classCount);
  for (const { direction, columns, weights } of terms) {
    for (let c = 0; c < classCount; c++) {
      for (let i = 0; i < columns.length; i++) {
        if (columns[i] === width) biases[c] += direction[c] * weights[i];
        else matrix.values[c * width + columns[i]] += direction[c] * weights[i];
      }
    }
  }
  return { predict: (samples) => linearSoftmax(samples, matrix, biases), layer: { weights: matrix, biases } };
}

/** The weighted cross-entropy, plus one term's ridge penalty. */
export function loss(
  term: Term,
  chances: Matrix,
  { classes, weights }: Examples,
  penalties: Float64Array,
): number {
  let total = 0;
  for (let row = 0; row < classes.length; row++) {
    total -= weights[row] * Math.log(chances.values[row * chances.columns + classes[row]]);
  }
  term.columns.forEach((column, i) => (total += 0.5 * penalties[column] * term.weights[i] ** 2));
  return total;
}

/** Newton's step for `loss` in one term's weights, and the Hessian there. */
export function newtonStep(
  term: Term,
  chances: Matrix,
  { classes, weights }: Examples,
  penalties: Float64Array,
): { change: Float64Array; hessian: Cholesky } {
  const { direction, design, columns } = term;
  const means = timesVector(chances, Float32Array.from(direction));
  const meanSquares = timesVector(
    chances,
    Float32Array.from(direction, (value) => value * value),
  );
  const errors = weights.map((weight, row) => weight * (direction[classes[row]] - means[row]));
  const curvature = weights.map((weight, row) => weight * Math.max(0, meanSquares[row] - means[row] ** 2));

  const gradient = new Float64Array(timesVector(design, errors));
  const hessian = new Float64Array(rowProducts(scaleColumns(design, curvature), design).values);
  columns.forEach((column, i) => {
    gradient[i] -= penalties[column] * term.weights[i];
    hessian[i * columns.length + i] += penalties[column];
  });
  const factor = new Cholesky(hessian, columns.length);
  return { change: factor.solve(gradient), hessian: factor };
}

function scaleColumns({ rows, columns, values }: Matrix, factors: Float32Array): Matrix {
  const scaled = createMatrix(rows, columns);
  for (let offset = 0; offset < values.length; offset += columns) {
    for (let i = 0; i < columns; i++) scaled.values[offset + i] = values[offset + i] * factors[i];
  }
  return scaled;
}
