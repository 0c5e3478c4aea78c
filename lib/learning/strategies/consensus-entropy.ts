import { byDisagreement, committeeOpinions, consensusScores } from "./committee.ts";
import type { Strategy } from "./strategy.ts";

export const consensusEntropy: Strategy = {
  name: "consensus-entropy",
  summary: "Asks where a committee of models strays furthest from its mean opinion.",
  attach: byDisagreement(committeeOpinions, consensusScores),
};
