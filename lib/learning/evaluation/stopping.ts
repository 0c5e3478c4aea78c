/** How many labels the outlook looks back, and ahead. */
export const OUTLOOK_LABELS = 50;

/** Set in simulation, where bench/upkeep.ts checks them. */
const SETTLED_BELOW = 0.05;
const GAIN_PER_CHANGE = { low: -0.1, high: 0.25 };
const GAIN_NOISE = 0.007;

export interface Outlook {
  /** The share of hold-out windows whose class the last 50 labels changed. */
  changed: number;
  /** What 50 more are likely to add to the balanced accuracy. */
  gain: { low: number; high: number };
  settled: boolean;
}

/**
 * From two models' classes for the same unlabelled windows. Accuracy can move only as far as predictions do,
 * and that is known far more exactly than a few test labels know the accuracy. Bloodgood and Vijay-Shanker, 2009.
 */
export function outlookOf(before: ArrayLike<number>, now: ArrayLike<number>): Outlook {
  const changed = Array.from(now).filter((classIndex, row) => classIndex !== before[row]).length / now.length;
  // A model that gives everything one class has not settled, but has yet to start.
  const settled = changed < SETTLED_BELOW && new Set(Array.from(now)).size > 1;
  return {
    changed,
    gain: {
      low: GAIN_PER_CHANGE.low * changed - GAIN_NOISE,
      high: GAIN_PER_CHANGE.high * changed + GAIN_NOISE,
    },
    settled,
  };
}
