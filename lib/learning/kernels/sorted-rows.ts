import type { Matrix } from "../matrix.ts";

/** A double made from a 32-bit float has this many low bits free. */
const ROW_BITS = 2 ** 29 - 1;

/** The rows in order of the first feature, then in order of the second, and so on. */
export function sortedRows({ rows, columns, values }: Matrix): Int32Array {
  const sorted = new Int32Array(rows * columns);
  // Each value carries its row in its free bits, so that the native sort needs no comparator.
  const keys = new Float64Array(rows);
  const words = new Int32Array(keys.buffer);
  for (let column = 0; column < columns; column++) {
    for (let row = 0; row < rows; row++) {
      keys[row] = values[row * columns + column];
      words[2 * row] |= row;
    }
    keys.sort();
    for (let i = 0; i < rows; i++) sorted[column * rows + i] = words[2 * i] & ROW_BITS;
  }
  return sorted;
}

/** A 32-bit threshold that `low` does not exceed and `high` does. */
export function between(low: number, high: number): number {
  const middle = Math.fround((low + high) / 2);
  return middle < high ? middle : low;
}
