import type { Matrix } from "../matrix.ts";
import { loadPadded } from "./products.ts";
import { mapBlocks, simd } from "./simd.ts";

/** For each sample, `start` plus the row of `table` for each feature's bin. `edges` has a row for each feature. */
export function sumBins(samples: Matrix, edges: Matrix, table: Matrix, start: Float32Array): Matrix {
  const { columns } = table;
  const tableAt = loadPadded(edges, 0, Infinity);
  const startAt = loadPadded(table, tableAt);
  const reserved = loadPadded({ rows: 1, columns, values: start }, startAt);
  const [edgeWidth, bins] = [16 * Math.ceil(edges.columns / 4), edges.columns + 1];
  return mapBlocks(samples, columns, reserved, (from, rows, to) =>
    simd.sumBins(from, rows, samples.columns, 0, edgeWidth, bins, 4 * tableAt, 4 * startAt, columns, to),
  );
}
