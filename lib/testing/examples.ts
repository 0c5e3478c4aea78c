import type { Examples } from "#lib/learning/examples.ts";
import { argmaxOfRow, createMatrix, rowOf, selectRows, type Matrix } from "#lib/learning/matrix.ts";
import type { Classifier } from "#lib/learning/models/model.ts";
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

export function range(count: number): number[] {
  return [...Array(count).keys()];
}

/** Every row, with the class that a rule gives its features. */
export function classesBy(
  features: Matrix,
  classCount: number,
  rule: (row: Float32Array) => number,
): Examples {
  return {
    features,
    classes: Int32Array.from(range(features.rows), (row) => rule(rowOf(features, row))),
    weights: new Float32Array(features.rows).fill(1),
    classCount,
  };
}

/** Every row, with the score that a rule gives its features. */
export function scoresBy(features: Matrix, rule: (row: Float32Array) => number): Examples {
  const values = Float32Array.from(range(features.rows), (row) => rule(rowOf(features, row)));
  return { ...classesBy(features, 1, () => 0), values };
}

export function accuracyOf(classifier: Classifier, samples: Matrix, answer: (row: number) => number): number {
  const chances = classifier.predict(samples);
  return range(samples.rows).filter((row) => argmaxOfRow(chances, row) === answer(row)).length / samples.rows;
}
