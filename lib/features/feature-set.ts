import type { Matrix } from "#lib/learning/matrix.ts";
import type { Named } from "#lib/learning/named.ts";
import type { Market } from "#lib/market/candles.ts";

export interface FeatureSet<Of = Market> extends Named {
  names(window: number): string[];
  /** How many candles before a window's last are read, where the series has them. */
  history(window: number): number;
  /** Raw values, a row for each window. Nothing after a window's last candle is read. */
  compute(source: Of, lasts: Int32Array, window: number): Matrix;
  /** What flipping the prices multiplies each feature by: 1 or -1. A set without it is never mirrored. */
  mirrorSigns?(window: number): number[];
  /** Whether its columns share one unit, which scaling them one by one would spoil. */
  unscaled?: boolean;
  /** See `Hints`. */
  emphasis?(window: number): number[];
}
