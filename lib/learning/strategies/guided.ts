import { margin } from "./margin.ts";
import { amongShortlist } from "./shortlist.ts";
import type { Strategy } from "./strategy.ts";
import { pickTypical } from "./typical.ts";

const COLD_START = 10;
const SHORTLIST = 2000;

export const guided: Strategy = {
  name: "default",
  summary: "Starts with typical samples, or for events the most unusual, then asks about close calls.",
  attach: (pool) => (evidence) => {
    const { classes } = evidence.examples;
    const isCold = classes.length < COLD_START || new Set(classes).size < 2;
    return amongShortlist(pool, SHORTLIST, evidence.random, (candidates) =>
      isCold ? pickTypical(candidates, COLD_START, evidence.asked) : margin.attach(candidates)(evidence),
    );
  },
};
