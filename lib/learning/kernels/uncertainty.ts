import type { Matrix } from "../matrix.ts";
import { mapBlocks, simd } from "./simd.ts";

/** `-Σ p ln p` of each row of probabilities. */
export function entropies(chances: Matrix): Float32Array {
  return mapBlocks(chances, 1, 0, (from, rows, to) => simd.entropies(from, rows, chances.columns, to)).values;
}

/** How close each row's two likeliest classes are: 1 for a tie, 0 for certainty. */
export function margins(chances: Matrix): Float32Array {
  return mapBlocks(chances, 1, 0, (from, rows, to) => simd.margins(from, rows, chances.columns, to)).values;
}
