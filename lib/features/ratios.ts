/** Keeps the logarithm of a stretch with no movement, or no volume, within reach of the rest. */
const FLOOR = 0.02;

/** Zero where there is nothing to compare with, as on a flat market. */
export function ratio(part: number, whole: number): number {
  return whole > 0 ? part / whole : 0;
}

export function logRatio(part: number, whole: number): number {
  return whole > 0 ? Math.log(FLOOR + part / whole) : 0;
}

/** A ratio that is linear near zero and logarithmic in both tails. */
export function softRatio(part: number, whole: number): number {
  return Math.sign(part) * Math.log(1 + ratio(Math.abs(part), whole));
}
