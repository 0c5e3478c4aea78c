import { randomNormal, seededRandom, type Random } from "../random.ts";
import { balancedAccuracy, confusionMatrix, sum } from "./confusion.ts";

const DRAWS = 400;

export interface Estimate {
  value: number;
  low: number;
  high: number;
}

export interface Outcome {
  actual: number;
  predicted: number;
  /** Outcomes that share a block of time, in any series, are not independent. */
  block: number;
  /** For samples drawn by strata. The weights should average 1. */
  weight?: number;
}

/**
 * Balanced accuracy with a 95% interval from a Bayesian bootstrap of whole blocks (Rubin, 1981).
 * Jeffreys' prior on each recall keeps a few lucky answers from giving an interval of no width.
 */
export function balancedAccuracyEstimate(outcomes: readonly Outcome[], classCount: number): Estimate {
  const confusionOf = (some: readonly Outcome[]): number[][] =>
    confusionMatrix(
      some.map(({ actual }) => actual),
      some.map(({ predicted }) => predicted),
      classCount,
      some.map(({ weight }) => weight ?? 1),
    );
  const blocks = [...Map.groupBy(outcomes, ({ block }) => block).values()].map(confusionOf);
  const present = [...new Set(outcomes.map(({ actual }) => actual))];
  const random = seededRandom(outcomes.length);
  const draws = Array.from({ length: DRAWS }, () => {
    const weights = blocks.map(() => exponential(random));
    const recalls = present.map((actual) => {
      const right = sum(blocks.map((block, b) => weights[b] * block[actual][actual])) + jeffreys(random);
      const wrong = sum(blocks.map((block, b) => weights[b] * (sum(block[actual]) - block[actual][actual])));
      return right / (right + wrong + jeffreys(random));
    });
    return sum(recalls) / recalls.length;
  });
  return withInterval(balancedAccuracy(confusionOf(outcomes)), draws);
}

/** The middle 95% of the draws, widened where needed to hold the value itself. */
export function withInterval(value: number, draws: readonly number[]): Estimate {
  const sorted = draws.toSorted((a, b) => a - b);
  const tail = Math.floor(0.025 * sorted.length);
  return {
    value,
    low: Math.min(value, sorted[tail]),
    high: Math.max(value, sorted[sorted.length - 1 - tail]),
  };
}

/** A Gamma(1) draw: one observation's weight in a Dirichlet posterior. */
export function exponential(random: Random): number {
  return -Math.log(1 - random());
}

/** A Gamma(1/2) draw: the weight of Jeffreys' half observation. */
export function jeffreys(random: Random): number {
  return randomNormal(random) ** 2 / 2;
}
