/** About what the kernels multiply in 20 milliseconds. A committee spends it five times. */
const BUDGET = 5e8;
const FEWEST_ROWS = 1000;

/** See `Classifier`. `work` is the multiplications that scoring one sample takes, or their worth in time. */
export function affordableRows(work: number): number {
  return Math.max(FEWEST_ROWS, Math.floor(BUDGET / work));
}
