import { UserError } from "#lib/errors.ts";
import type { EpochMs } from "#lib/market/time.ts";
import type { Span } from "#lib/schemas/labels.ts";
import type { ComparisonRequest } from "#lib/schemas/lab.ts";
import { positionOf, type LabelledWindow } from "../windows.ts";

const FEWEST_IN_STRETCH = 5;
const ROLLING_STRETCHES = 2;

export interface DatedLabel extends LabelledWindow, Span {
  /** The close of the last candle that the answer depends on. */
  knownAt: EpochMs;
  /** Set where an earlier label has much the same answer by construction. Learning from both counts it twice. */
  testOnly?: boolean;
}

export interface Fold {
  training: DatedLabel[];
  test: DatedLabel[];
  /** Nothing that ends earlier is learnt from. */
  since: EpochMs;
  /** The open of the first candle in any test window. All that the fold learns from was known by then. */
  opens: EpochMs;
  /** Earlier labels that were left out because they reach past `opens`. */
  purged: number;
}

/**
 * Cuts time into stretches with equal numbers of labels, and tests on each after the first. That gives one fold
 * more than was asked for: the first is only there to choose a model for the second.
 */
export function walkForwardFolds(
  labels: readonly DatedLabel[],
  { folds, scheme }: Pick<ComparisonRequest, "folds" | "scheme">,
): Fold[] {
  const stretches = folds + 2;
  const ends = Float64Array.from(labels, ({ end }) => end).sort();
  const edge = (stretch: number): number =>
    ends[Math.floor((Math.max(0, stretch) * ends.length) / stretches)] ?? Infinity;
  const ordered = labels.toSorted((a, b) => positionOf(a) - positionOf(b));
  const within = (from: number, to: number): DatedLabel[] =>
    ordered.filter(({ end }) => end >= edge(from) && end < edge(to));

  const made = Array.from({ length: stretches - 1 }, (_, index) => {
    const stretch = index + 1;
    const test = within(stretch, stretch + 1);
    const opens = Math.min(...test.map(({ start }) => start));
    const oldest = scheme === "rolling" ? stretch - ROLLING_STRETCHES : 0;
    const earlier = within(oldest, stretch).filter(({ testOnly }) => !testOnly);
    const training = earlier.filter(({ knownAt }) => knownAt <= opens);
    return { training, test, since: edge(oldest), opens, purged: earlier.length - training.length };
  });
  if (new Set(ends).size < FEWEST_IN_STRETCH * stretches || made.some(({ test }) => test.length === 0)) {
    throw new UserError(
      "invalid",
      `${folds} folds need at least ${FEWEST_IN_STRETCH * stretches} training labels at different times, and there are ${new Set(ends).size}. Label more samples, or use fewer folds.`,
    );
  }
  if (made.some(({ training }) => training.length === 0)) {
    throw new UserError(
      "invalid",
      "Purging leaves a fold nothing to learn from: every earlier label reaches into its test. Use fewer folds, a shorter look-ahead or more history.",
    );
  }
  return made;
}
