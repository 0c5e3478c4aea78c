import type { Matrix } from "../matrix.ts";

export function squaredDistance(left: Matrix, leftRow: number, right: Matrix, rightRow: number): number {
  const { columns } = left;
  let sum = 0;
  for (let i = leftRow * columns, j = rightRow * columns, end = i + columns; i < end; i++, j++) {
    const difference = left.values[i] - right.values[j];
    sum += difference * difference;
  }
  return sum;
}
