import type { Matrix } from "../matrix.ts";
import { fitRelevanceSoftmax } from "../models/relevance-softmax.ts";
import { byDisagreement, consensusScores } from "./committee.ts";
import type { Evidence, Strategy } from "./strategy.ts";

const DRAWS = 16;

function posteriorOpinions(candidates: Matrix, { examples, random }: Evidence): Matrix[] {
  const posterior = fitRelevanceSoftmax(examples);
  return Array.from({ length: DRAWS }, () => posterior.draw(random).predict(candidates));
}

/** Bayesian active learning by disagreement, over a linear model's Laplace posterior. Houlsby et al., 2011. */
export const bald: Strategy = {
  name: "bald",
  summary: "Asks where an answer says most about a Bayesian linear model's weights.",
  attach: byDisagreement(posteriorOpinions, consensusScores),
};
