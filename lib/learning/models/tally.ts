import type { Examples } from "../examples.ts";
import { createMatrix, type Matrix } from "../matrix.ts";

/** What the labels say of the samples that some rule, pattern or cluster covers. */
export interface Tally {
  /** Their weight, mirror images included. */
  support: number;
  chances: number[];
}

/** How many labels' worth the chances lean to the prior. */
const SMOOTHING = 2;

/** Without a prior, every class is as likely. */
export function tally(
  { classes, weights, classCount }: Examples,
  rows: Iterable<number>,
  prior?: Tally,
): Tally {
  const counts = Array.from(
    { length: classCount },
    (_, c) => SMOOTHING * (prior?.chances[c] ?? 1 / classCount),
  );
  let support = 0;
  for (const row of rows) {
    counts[classes[row]] += weights[row];
    support += weights[row];
  }
  return { support, chances: counts.map((count) => count / (support + SMOOTHING)) };
}

/** A row of chances for each sample, from the tally that covers it. */
export function chancesByTally(rows: number, classCount: number, tallyOf: (row: number) => Tally): Matrix {
  const matrix = createMatrix(rows, classCount);
  for (let row = 0; row < rows; row++) {
    const { chances } = tallyOf(row);
    for (let c = 0; c < classCount; c++) matrix.values[row * classCount + c] = chances[c];
  }
  return matrix;
}
