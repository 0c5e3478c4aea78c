import type { Estimate } from "#lib/learning/evaluation/block-interval.ts";

const FEWEST_BLOCKS = 8;
const NORMAL_QUANTILE = 1.96;
const SIGNIFICANCE = 0.05;

export type Verdict = "edge" | "no edge" | "too short" | "too many tries" | "shuffles match";

interface Evidence extends Estimate {
  baseline: number;
  direction: 1 | -1;
  /** The separate blocks of time that the interval rests on. */
  blocks: number;
  /** How many different ones have been tried, this one included. */
  comparisons: number;
  shuffledP: number | undefined;
}

/** An edge has its whole interval beyond the baseline, once that is widened for the number of tries. */
export function verdictOf(evidence: Evidence): Verdict {
  const { value, low, high, baseline, direction, blocks, comparisons, shuffledP = 0 } = evidence;
  const lead = direction * (value - baseline);
  const margin = direction > 0 ? value - low : high - value;
  // A normal tail beyond √(z² + 2 ln n) is less than 1/n of that beyond z: Bonferroni's correction.
  const widening = Math.sqrt(1 + (2 * Math.log(comparisons)) / NORMAL_QUANTILE ** 2);
  if (blocks < FEWEST_BLOCKS) return "too short";
  if (!(lead > margin)) return "no edge";
  if (lead <= margin * widening) return "too many tries";
  return shuffledP > SIGNIFICANCE ? "shuffles match" : "edge";
}
