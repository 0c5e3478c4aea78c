/** Dense and row-major: a row for each sample. */
export interface Matrix {
  rows: number;
  columns: number;
  values: Float32Array;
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
    if (values[offset + column] > values[offset + best]) best = column;
  }
  return best;
}
