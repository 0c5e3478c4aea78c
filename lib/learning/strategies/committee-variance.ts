import type { Matrix } from "../matrix.ts";
import { byDisagreement, committeeOpinions } from "./committee.ts";
import { afterColdStart, guided } from "./guided.ts";
import type { Strategy } from "./strategy.ts";

/** How far the members' scores for each sample lie from their mean. Krogh and Vedelsby, 1995. */
function variances(opinions: readonly Matrix[]): Float32Array {
  return opinions[0].values.map((_, row) => {
    const mean = opinions.reduce((sum, { values }) => sum + values[row], 0) / opinions.length;
    return opinions.reduce((sum, { values }) => sum + (values[row] - mean) ** 2, 0) / opinions.length;
  });
}

/** The default strategy for scores. */
export const committeeVariance: Strategy = {
  ...guided,
  attach: afterColdStart(byDisagreement(committeeOpinions, variances)),
};
