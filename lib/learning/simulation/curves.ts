import type { Estimate } from "../evaluation/block-interval.ts";
import { sum } from "../evaluation/confusion.ts";
import type { CurvePoint, Measurement, Metric } from "./result.ts";

/** A list of measurements for each seed, all at the same label counts. */
export type Trials = readonly (readonly Measurement[])[];

/** The 97.5th percentile of Student's t: tabulated at first, then by Fisher's expansion. */
function studentQuantile(freedom: number): number {
  return (
    [0, 12.706, 4.303, 3.182][freedom] ?? 1.96 + 2.372 / freedom + 2.823 / freedom ** 2 + 3 / freedom ** 3
  );
}

/** The mean of some shares, with its 95% interval, which stays from `least` to 1. */
export function meanEstimate(shares: readonly number[], least = 0): Estimate {
  const value = sum(shares) / shares.length;
  const freedom = shares.length - 1;
  const variance = sum(shares.map((share) => (share - value) ** 2)) / Math.max(1, freedom);
  const reach = studentQuantile(freedom) * Math.sqrt(variance / shares.length);
  return { value, low: Math.max(least, value - reach), high: Math.min(1, value + reach) };
}

export function meanCurve(trials: Trials): CurvePoint[] {
  return trials[0].map(({ labels, found, explained }, step) => {
    const estimate = (key: keyof Measurement, least?: number): Estimate =>
      meanEstimate(
        trials.map((trial) => trial[step][key] ?? 0),
        least,
      );
    if (explained !== undefined) {
      const { value, ...interval } = estimate("explained", -Infinity);
      return { labels, explained: value, ...interval, error: estimate("error").value };
    }
    const { value, low, high } = estimate("balancedAccuracy");
    const point = { labels, balancedAccuracy: value, low, high, accuracy: estimate("accuracy").value };
    if (found === undefined) return point;
    const ranking = estimate("averagePrecision");
    return {
      ...point,
      averagePrecision: ranking.value,
      averagePrecisionLow: ranking.low,
      averagePrecisionHigh: ranking.high,
      found: estimate("found").value,
    };
  });
}

/** The labels from which a curve stays at or above `level`, or null if it ends below. */
export function labelsToReach(curve: readonly Measurement[], metric: Metric, level: number): number | null {
  return curve[curve.findLastIndex((point) => (point[metric] ?? 0) < level) + 1]?.labels ?? null;
}
