import type { Estimate } from "#lib/learning/evaluation/block-interval.ts";
import { sum } from "#lib/learning/evaluation/confusion.ts";

const MOST_BLOCKS = 60;
const FEWEST_BLOCKS = 8;
/** Returns that overlap must mostly share a block. */
const HORIZONS_A_BLOCK = 4;

export interface ClassWorth {
  candles: number;
  /** The mean over the horizon. Its interval is missing where the class fell in too few blocks of time. */
  forwardReturn: (Pick<Estimate, "value"> & Partial<Estimate>) | null;
  /** The root mean square of one candle's return, during the horizon. */
  volatility: number | null;
  /** The mean length of an unbroken run, in candles. */
  duration: number | null;
  /** The share of its candles that another class follows. */
  switchRate: number | null;
}

/** What followed the candles of each class, and all of them together. `steps` are from `stepReturns`. */
export function classWorth(
  classes: Int8Array,
  steps: Float64Array,
  { classCount, horizon }: { classCount: number; horizon: number },
): { classes: ClassWorth[]; all: ClassWorth } {
  const blockLength = Math.max(HORIZONS_A_BLOCK * horizon, classes.length / MOST_BLOCKS);
  const growth = runningTotal(steps, (step) => Math.log1p(step) || 0);
  const squares = runningTotal(steps, (step) => step ** 2 || 0);
  const unknown = runningTotal(steps, (step) => Number(Number.isNaN(step)));

  function worthOf(belongs: (classIndex: number) => boolean): ClassWorth {
    const blocks = Array.from({ length: MOST_BLOCKS }, () => ({ count: 0, total: 0 }));
    let [candles, runs, followed, switches, variance] = [0, 0, 0, 0, 0];
    for (let at = 0; at < classes.length; at++) {
      if (!belongs(classes[at])) continue;
      candles++;
      if (classes[at - 1] !== classes[at]) runs++;
      if (at + 1 < classes.length) {
        followed++;
        if (classes[at + 1] !== classes[at]) switches++;
      }
      if (unknown[at + horizon] !== unknown[at]) continue;
      const block = blocks[Math.floor(at / blockLength)];
      block.count++;
      block.total += Math.expm1(growth[at + horizon] - growth[at]);
      variance += (squares[at + horizon] - squares[at]) / horizon;
    }
    const measured = sum(blocks.map(({ count }) => count));
    return {
      candles,
      forwardReturn: measured > 0 ? meanOfBlocks(blocks.filter(({ count }) => count > 0)) : null,
      volatility: measured > 0 ? Math.sqrt(variance / measured) : null,
      duration: runs > 0 ? candles / runs : null,
      switchRate: followed > 0 ? switches / followed : null,
    };
  }

  return {
    classes: Array.from({ length: classCount }, (_, index) => worthOf((other) => other === index)),
    all: worthOf(() => true),
  };
}

/** `totals[i]` covers the steps before `i`. */
function runningTotal(steps: Float64Array, term: (step: number) => number): Float64Array {
  const totals = new Float64Array(steps.length + 1);
  for (let i = 0; i < steps.length; i++) totals[i + 1] = totals[i] + term(steps[i]);
  return totals;
}

/** A mean with a 95% interval from errors clustered by block. Liang and Zeger, 1986. */
function meanOfBlocks(blocks: { count: number; total: number }[]): ClassWorth["forwardReturn"] {
  const size = sum(blocks.map(({ count }) => count));
  const value = sum(blocks.map(({ total }) => total)) / size;
  if (blocks.length < FEWEST_BLOCKS) return { value };
  const squares = sum(blocks.map(({ count, total }) => (total - count * value) ** 2));
  // Student's quantile, to first order in the degrees of freedom.
  const quantile = 1.96 + 2.4 / (blocks.length - 1);
  const margin = (quantile * Math.sqrt((squares * blocks.length) / (blocks.length - 1))) / size;
  return { value, low: value - margin, high: value + margin };
}
