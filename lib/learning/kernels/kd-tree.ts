import { selectRows, type Matrix } from "../matrix.ts";
import { squaredDistance } from "./distance.ts";
import type { Search } from "./neighbours.ts";

const LEAF = 12;

/** Each range of the points is sorted along its widest feature and halved. Friedman, Bentley and Finkel, 1977. */
export function searchByTree(points: Matrix): Search {
  const { rows, columns, values } = points;
  const order = new Int32Array(rows).map((_, row) => row);
  // By the index at which a range is halved.
  const axes = new Int32Array(rows);
  const cuts = new Float32Array(rows);

  function build(from: number, to: number): void {
    if (to - from <= LEAF) return;
    const range = order.subarray(from, to);
    const widths = Array.from({ length: columns }, (_, axis) => {
      let [low, high] = [Infinity, -Infinity];
      for (const row of range) {
        low = Math.min(low, values[row * columns + axis]);
        high = Math.max(high, values[row * columns + axis]);
      }
      return high - low;
    });
    const middle = (from + to) >> 1;
    const axis = (axes[middle] = widths.indexOf(Math.max(...widths)));
    range.sort((a, b) => values[a * columns + axis] - values[b * columns + axis]);
    cuts[middle] = values[order[middle] * columns + axis];
    build(from, middle);
    build(middle, to);
  }
  build(0, rows);
  const arranged = selectRows(points, order);

  return (samples, nearest, visit) => {
    function search(row: number, from: number, to: number, toBeat: number): number {
      if (to - from <= LEAF) {
        for (let i = from; i < to; i++) {
          const square = squaredDistance(samples, row, arranged, i);
          if (square < toBeat) toBeat = nearest.offer(order[i], square);
        }
        return toBeat;
      }
      const middle = (from + to) >> 1;
      const gap = samples.values[row * columns + axes[middle]] - cuts[middle];
      const left = gap < 0 ? search(row, from, middle, toBeat) : search(row, middle, to, toBeat);
      if (gap * gap >= left) return left;
      return gap < 0 ? search(row, middle, to, left) : search(row, from, middle, left);
    }
    for (let row = 0; row < samples.rows; row++) {
      nearest.clear();
      search(row, 0, rows, Infinity);
      visit(row);
    }
  };
}
