import type { Matrix } from "../matrix.ts";
import { distanceStage, forwardInBlocks } from "./forward.ts";
import { squaredLengths } from "./products.ts";
import { simd } from "./simd.ts";

const { firstAtMost } = simd;

/** The nearest points offered so far, nearest first. */
export class Nearest {
  readonly points: Int32Array;
  /** Squared distances. */
  readonly squares: Float64Array;
  #size = 0;

  constructor(count: number) {
    this.points = new Int32Array(count);
    this.squares = new Float64Array(count);
  }

  clear(): void {
    this.#size = 0;
  }

  /** Takes a point that is nearer than the furthest, and returns the square that the next must beat. */
  offer(point: number, square: number): number {
    const { points, squares } = this;
    let at = this.#size < points.length ? this.#size++ : points.length - 1;
    for (; at > 0 && squares[at - 1] > square; at--) {
      squares[at] = squares[at - 1];
      points[at] = points[at - 1];
    }
    squares[at] = square;
    points[at] = point;
    return this.#size < points.length ? Infinity : squares[points.length - 1];
  }
}

/** Calls `visit` for each sample in turn, once `nearest` holds its neighbours. */
export type Search = (samples: Matrix, nearest: Nearest, visit: (row: number) => void) => void;

/** Measures every distance, which with many features no index can avoid. */
export function searchAll(points: Matrix): Search {
  const stage = distanceStage(points);
  return (samples, nearest, visit) => {
    const lengths = squaredLengths(samples);
    const count = nearest.points.length;
    for (let i = 0; i < count; i++) nearest.points[i] = i;
    forwardInBlocks(samples, [stage], ({ rows, columns, at, stride }, memory, firstRow) => {
      for (let row = 0, start = at; row < rows; row++, start += stride) {
        // Successive windows are alike, so the last one's neighbours rule out most points.
        let bound = -Infinity;
        for (let i = 0; i < count; i++) bound = Math.max(bound, memory[start + nearest.points[i]]);
        nearest.clear();
        let toBeat = Infinity;
        for (let point = 0; (point = firstAtMost(4 * start, point, columns, bound)) < columns; point++) {
          if (memory[start + point] < toBeat) toBeat = nearest.offer(point, memory[start + point]);
          if (toBeat < bound) bound = toBeat;
        }
        for (let i = 0; i < count; i++)
          nearest.squares[i] = Math.max(0, nearest.squares[i] + lengths[firstRow + row]);
        visit(firstRow + row);
      }
    });
  };
}
