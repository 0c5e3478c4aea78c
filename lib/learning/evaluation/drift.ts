import type { Matrix } from "../matrix.ts";
import { sum } from "./confusion.ts";

export const FEWEST_REFERENCE_BLOCKS = 8;
const USUAL_SHARE = 0.9;
const FALSE_ALARM_RATE = 0.03;

export interface BlockDrift {
  /** How far the feature that moved most is from its usual level, in standard deviations between blocks. */
  distance: number;
  column: number;
  alarm: boolean;
}

export interface Drift {
  blocks: BlockDrift[];
  /** Nine reference blocks in ten stay below this. */
  threshold: number;
  /** How many blocks in a row must pass it to raise the alarm. */
  run: number;
}

/**
 * Compares blocks of consecutive rows with the reference blocks, from `first` up to but excluding `end`.
 * Neighbouring rows are near copies, so no formula for independent rows holds. What is usual is instead read
 * off the reference blocks, each left out in turn, which are exactly as autocorrelated as the rest.
 */
export function measureDrift(features: Matrix, blockRows: number, first: number, end: number): Drift {
  const count = Math.floor(features.rows / blockRows);
  const blocks = Array.from({ length: count }, (): BlockDrift => ({ distance: 0, column: 0, alarm: false }));
  for (let column = 0; column < features.columns; column++) {
    const means = blockMeans(features, column, blockRows, first, end);
    for (const [index, block] of blocks.entries()) {
      const others = means.filter((_, other) => other >= first && other < end && other !== index);
      const centre = sum(others) / others.length;
      const spread = Math.sqrt(sum(others.map((mean) => (mean - centre) ** 2)) / (others.length - 1));
      const distance = Math.abs(means[index] - centre) / Math.max(spread, 1e-3);
      if (distance > block.distance) Object.assign(block, { distance, column });
    }
  }
  const usual = blocks.slice(first, end).map(({ distance }) => distance);
  const above = Math.max(1, Math.round((1 - USUAL_SHARE) * usual.length));
  const threshold = usual.toSorted((a, b) => b - a)[above - 1];
  const run = runNeeded(usual.length, above, count - end);
  for (let last = end + run - 1; last < count; last++) {
    const latest = blocks.slice(last + 1 - run, last + 1);
    if (latest.every(({ distance }) => distance > threshold)) for (const block of latest) block.alarm = true;
  }
  return { blocks, threshold, run };
}

/** In units of the reference rows' spread, and clipped so that one wild window cannot carry a block. */
function blockMeans(
  { rows, columns, values }: Matrix,
  column: number,
  blockRows: number,
  first: number,
  end: number,
): number[] {
  const all = new Float32Array(rows).map((_, row) => values[row * columns + column]);
  const reference = all.slice(first * blockRows, end * blockRows).sort();
  const [low, middle, high] = [0.05, 0.5, 0.95].map(
    (share) => reference[Math.floor(share * reference.length)],
  );
  const scaled = (value: number): number =>
    Math.min(1.5, Math.max(-1.5, (value - middle) / (high - low || 1)));
  return Array.from(
    { length: Math.floor(rows / blockRows) },
    (_, block) =>
      sum(Array.from(all.subarray(block * blockRows, (block + 1) * blockRows), scaled)) / blockRows,
  );
}

/** The shortest run that blocks exchangeable with the reference would rarely make, anywhere among those watched. */
function runNeeded(reference: number, above: number, watched: number): number {
  let run = 0;
  for (let chance = Math.max(1, watched); chance > FALSE_ALARM_RATE; run++)
    chance *= (above + run) / (reference + 1 + run);
  return run;
}
