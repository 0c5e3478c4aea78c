import { margin } from "./margin.ts";
import { amongShortlist } from "./shortlist.ts";
import type { Strategy } from "./strategy.ts";
import { pickTypical } from "./typical.ts";

const COLD_START = 10;
const SHORTLIST = 2000;

/** Tours the pool until the answers tell something apart, and then lets `ask` choose among a shortlist. */
export function afterColdStart(ask: Strategy["attach"]): Strategy["attach"] {
  return (pool) => (evidence) => {
    const answers = evidence.examples.values ?? evidence.examples.classes;
    const isCold = answers.length < COLD_START || new Set(answers).size < 2;
    return amongShortlist(pool, SHORTLIST, evidence.random, (candidates) =>
      isCold ? pickTypical(candidates, COLD_START, evidence.asked) : ask(candidates)(evidence),
    );
  };
}

export const guided: Strategy = {
  name: "default",
  summary: "Starts with typical samples, or for events the most unusual, then asks about close calls.",
  attach: afterColdStart((candidates) => margin.attach(candidates)),
};
