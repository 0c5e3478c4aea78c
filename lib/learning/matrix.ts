import { selectSparseRows, type SparseRows } from "./sparse.ts";

/** Dense and row-major: a row for each sample. */
export interface Matrix {
  rows: number;
  columns: number;
  values: Float32Array;
  /** Further features of the same rows, such as words. Only a model that is made for them reads them. */
  sparse?: SparseRows;
}

export function createMatrix(rows: number, columns: number): Matrix {
  return { rows, columns, values: new Float32Array(rows * columns) };
}

/** A view of one row; nothing is copied. */
export function rowOf({ values, columns }: Matrix, row: number): Float32Array {
  return values.subarray(row * columns, (row + 1) * columns);
}

/** The column that holds a row's largest value: the likeliest class, in a matrix of probabilities. */
export function argmaxOfRow({ values, columns }: Matrix, row: number): number {
  const offset = row * columns;
  let best = 0;
  for (let column = 1; column < columns; column++) {
    // Arithmetic, because a branch here is mispredicted half the time.
    best += (column - best) * Number(values[offset + column] > values[offset + best]);
  }
  return best;
}

/** A copy of the given rows, in the given order. */
export function selectRows(matrix: Matrix, rows: ArrayLike<number>): Matrix {
  const { columns, values } = matrix;
  const selected = createMatrix(rows.length, columns);
  for (let i = 0; i < rows.length; i++) {
    const from = rows[i] * columns;
    for (let column = 0; column < columns; column++) {
      selected.values[i * columns + column] = values[from + column];
    }
  }
  return matrix.sparse ? { ...selected, sparse: selectSparseRows(matrix.sparse, rows) } : selected;
}

/** At most `limit` of the rows from 0 to `count`, evenly spread. */
export function spreadRows(count: number, limit: number): Int32Array {
  const length = Math.min(count, limit);
  return Int32Array.from({ length }, (_, i) => Math.floor(((i + 0.5) * count) / length));
}

export function columnMeans({ rows, columns, values }: Matrix): Float64Array {
  const means = new Float64Array(columns);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) means[column] += values[row * columns + column] / rows;
  }
  return means;
}

/** A copy of each column. */
export function columnsOf({ rows, columns, values }: Matrix): Float64Array[] {
  return Array.from({ length: columns }, (_, column) => {
    const copy = new Float64Array(rows);
    for (let row = 0; row < rows; row++) copy[row] = values[row * columns + column];
    return copy;
  });
}
