import type { Matrix } from "../matrix.ts";
import { committeeOpinions } from "./committee.ts";
import { guided } from "./guided.ts";
import { highestFirst } from "./scoring.ts";
import { amongShortlist } from "./shortlist.ts";
import type { Strategy } from "./strategy.ts";
import { pickTypical } from "./typical.ts";

const COLD_START = 10;
const SHORTLIST = 2000;

/** How far the members' scores for each sample lie from their mean. Krogh and Vedelsby, 1995. */
export function variances(opinions: readonly Matrix[]): Float32Array {
  return opinions[0].values.map((_, row) => {
    const mean = opinions.reduce((sum, { values }) => sum + values[row], 0) / opinions.length;
    return opinions.reduce((sum, { values }) => sum + (values[row] - mean) ** 2, 0) / opinions.length;
  });
}

/** The default strategy for scores. */
export const committeeVariance: Strategy = {
  ...guided,
  attach: (pool) => (evidence) => {
    const { values = [] } = evidence.examples;
    const isCold = values.length < COLD_START || new Set(values).size < 2;
    return amongShortlist(pool, SHORTLIST, evidence.random, (candidates) =>
      isCold
        ? pickTypical(candidates, COLD_START, evidence.asked)
        : highestFirst(variances(committeeOpinions(candidates, evidence)), () => ({ kind: "disagreement" })),
    );
  },
};
