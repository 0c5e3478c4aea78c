import type { Examples } from "#lib/learning/examples.ts";
import { argmaxOfRow, createMatrix, selectRows, type Matrix } from "#lib/learning/matrix.ts";
import { randomNormal, seededRandom } from "#lib/learning/random.ts";

export function matrixOf(rows: number[][]): Matrix {
  return { rows: rows.length, columns: rows[0].length, values: Float32Array.from(rows.flat()) };
}

export function normalMatrix(rows: number, columns: number, seed = 1): Matrix {
  const random = seededRandom(seed);
  const matrix = createMatrix(rows, columns);
  for (let i = 0; i < matrix.values.length; i++) matrix.values[i] = randomNormal(random);
  return matrix;
}

/** A rule to learn: a row's class is the largest of its first `classCount` features. */
export function largestLeading(features: Matrix, row: number, classCount: number): number {
  const leading = features.values.subarray(row * features.columns, row * features.columns + classCount);
  return argmaxOfRow({ rows: 1, columns: classCount, values: leading }, 0);
}

/** The given rows of a pool, answered by `largestLeading`. */
export function examplesFrom(pool: Matrix, rows: readonly number[], classCount: number): Examples {
  return {
    features: selectRows(pool, rows),
    classes: Int32Array.from(rows, (row) => largestLeading(pool, row, classCount)),
    weights: new Float32Array(rows.length).fill(1),
    classCount,
  };
}
