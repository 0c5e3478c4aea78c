import { argmaxOfRow, type Matrix } from "../matrix.ts";
import { byChances, unsure } from "./scoring.ts";
import type { Strategy } from "./strategy.ts";

/** The chance that the likeliest class is wrong. Lewis and Gale, 1994. */
export function leastConfidenceScores(chances: Matrix): Float32Array {
  const { rows, columns, values } = chances;
  return new Float32Array(rows).map((_, row) => 1 - values[row * columns + argmaxOfRow(chances, row)]);
}

export const leastConfidence: Strategy = {
  name: "least-confidence",
  summary: "Asks where the likeliest class is least likely.",
  attach: byChances(leastConfidenceScores, unsure),
};
