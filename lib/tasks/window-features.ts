import type { FeatureSet } from "#lib/features/feature-set.ts";
import { createMatrix, type Matrix } from "#lib/learning/matrix.ts";
import type { Market } from "#lib/market/candles.ts";
import type { Windows } from "./windows.ts";

const BLOCK = 16_384;

/** Computes features a block at a time, and stacks what `convert` makes of each block. */
export function mapFeatures(
  { markets, set, window }: { markets: readonly Market[]; set: FeatureSet; window: number },
  { market, last }: Windows,
  columns: number,
  convert: (features: Matrix) => Matrix,
): Matrix {
  const stacked = createMatrix(last.length, columns);
  for (let from = 0, to = 1; from < last.length; from = to++) {
    while (to < last.length && to - from < BLOCK && market[to] === market[from]) to++;
    const features = set.compute(markets[market[from]], last.subarray(from, to), window);
    stacked.values.set(convert(features).values, from * columns);
  }
  return stacked;
}
