import { byDisagreement, committeeOpinions, voteScores } from "./committee.ts";
import type { Strategy } from "./strategy.ts";

export const voteEntropy: Strategy = {
  name: "vote-entropy",
  summary: "Asks where a committee of models splits its votes most.",
  attach: byDisagreement(committeeOpinions, voteScores),
};
