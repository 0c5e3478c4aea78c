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

/** Adds `scale` times `change`, which holds the terms' weights end to end. */
export function shiftWeights(terms: readonly Term[], change: Float64Array, scale: number): void {
  let at = 0;
  for (const { weights } of terms)
    for (let i = 0; i < weights.length; i++) weights[i] += scale * change[at++];
}

/** Newton's step for the weighted cross-entropy with a ridge penalty on each column, and the Hessian. */
export function newtonStep(
  terms: readonly Term[],
  chances: Matrix,
  { classes, weights }: Examples,
  penalties: Float64Array,
): { change: Float64Array; hessian: Cholesky } {
  const size = terms.reduce((sum, term) => sum + term.columns.length, 0);
  const gradient = new Float64Array(size);
  const hessian = new Float64Array(size * size);
  const expected = terms.map(({ direction }) => expectation(chances, direction));

  for (let a = 0, top = 0; a < terms.length; top += terms[a++].columns.length) {
    const { direction, design, columns } = terms[a];
    const errors = weights.map((weight, row) => weight * (direction[classes[row]] - expected[a][row]));
    gradient.set(timesVector(design, errors), top);

    for (let b = 0, left = 0; b <= a; left += terms[b++].columns.length) {
      const both = direction.map((value, c) => value * terms[b].direction[c]);
      const curvature = expectation(chances, both);
      for (let row = 0; row < curvature.length; row++) {
        curvature[row] = weights[row] * (curvature[row] - expected[a][row] * expected[b][row]);
      }
      const block = rowProducts(scaleColumns(design, curvature), terms[b].design);
      for (let i = 0; i < block.rows; i++) {
        for (let j = 0; j < block.columns; j++) {
          hessian[(top + i) * size + left + j] = block.values[i * block.columns + j];
        }
      }
    }
    columns.forEach((column, i) => {
      gradient[top + i] -= penalties[column] * terms[a].weights[i];
      hessian[(top + i) * (size + 1)] += penalties[column];
    });
  }
  const factor = new Cholesky(hessian, size);
  return { change: factor.solve(gradient), hessian: factor };
}

function expectation(chances: Matrix, byClass: number[]): Float32Array {
  return timesVector(chances, Float32Array.from(byClass));
}

function scaleColumns({ rows, columns, values }: Matrix, factors: Float32Array): Matrix {
  const scaled = createMatrix(rows, columns);
  for (let offset = 0; offset < values.length; offset += columns) {
    for (let i = 0; i < columns; i++) scaled.values[offset + i] = values[offset + i] * factors[i];
  }
  return scaled;
}
