import type { FeatureSet } from "#lib/features/feature-set.ts";
import { readWindows } from "#lib/features/read-windows.ts";
import { FEWEST_REFERENCE_BLOCKS, measureDrift } from "#lib/learning/evaluation/drift.ts";
import { createMatrix, rowOf } from "#lib/learning/matrix.ts";
import type { Market } from "#lib/market/candles.ts";
import type { IndexRange } from "./task.ts";

const BLOCK_ROWS = 32;

export interface DriftBlock extends IndexRange {
  /** The windows that stand for it. */
  lasts: Int32Array;
  isReference: boolean;
  distance: number;
  /** What moved most. */
  feature: string;
  alarm: boolean;
}

export interface MarketDrift {
  blocks: DriftBlock[];
  threshold: number;
  run: number;
}

/** Blocks are two windows long on a short series, and grow to sixteen before there are more than forty. */
function countBlocks(windows: number): number {
  return Math.floor(Math.min(200, Math.max(Math.min(40, windows / 2), windows / 16)));
}

/** How far each block of a market is from those inside `labelled`. Undefined if that holds too few blocks. */
export function driftOf(
  market: Market,
  set: FeatureSet,
  window: number,
  labelled: IndexRange,
): MarketDrift | undefined {
  const ends = market.candles.time.length - window + 1;
  const count = countBlocks(ends / window);
  const rows = count * BLOCK_ROWS;
  const lasts = new Int32Array(rows).map((_, row) => window - 2 + Math.ceil(((row + 1) * ends) / rows));
  const ranges = Array.from({ length: count }, (_, block) => ({
    first: (lasts[block * BLOCK_ROWS - 1] ?? window - 2) + 1,
    last: lasts[(block + 1) * BLOCK_ROWS - 1],
    lasts: lasts.subarray(block * BLOCK_ROWS, (block + 1) * BLOCK_ROWS),
  }));
  const first = ranges.filter(({ last }) => last < labelled.first).length;
  const end = ranges.filter((range) => range.first <= labelled.last).length;
  if (end - first < FEWEST_REFERENCE_BLOCKS) return undefined;

  // Features are relative to recent volatility, so they soon forget a lasting change in it. Watch it beside them.
  const names = [...set.names(window), "volatility"];
  const computed = set.compute(market, lasts, window);
  const features = createMatrix(rows, names.length);
  readWindows(market, lasts, window, (tape, row) => {
    rowOf(features, row).set([...rowOf(computed, row), Math.log(tape.volatility(window) + Number.EPSILON)]);
  });
  const drift = measureDrift(features, BLOCK_ROWS, first, end);
  const blocks = drift.blocks.map(({ column, ...block }, index) => ({
    ...block,
    ...ranges[index],
    isReference: index >= first && index < end,
    feature: names[column],
  }));
  return { ...drift, blocks };
}
