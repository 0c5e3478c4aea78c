import { sum } from "../evaluation/confusion.ts";
import type { Case, Judge, Vote } from "./votes.ts";

const ITERATIONS = 20;

/** A newcomer counts as if they had given this many answers, each off by `usualError`. */
const PRIOR_ANSWERS = 5;

/** Dawid and Skene's EM for numbers: the mean of the votes, each weighted by the inverse of its analyst's error variance. */
export function fitWeightedMean(cases: readonly Case[], usualError: number): Judge {
  const prior = { answers: PRIOR_ANSWERS, squares: PRIOR_ANSWERS * usualError ** 2 };
  let errors = new Map<string, typeof prior>();
  const weightOf = ({ analyst }: Vote): number => {
    const { answers, squares } = errors.get(analyst) ?? prior;
    return answers / squares;
  };
  const judge: Judge = (votes) =>
    sum(votes.map((vote) => weightOf(vote) * vote.value)) / sum(votes.map(weightOf));
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    const next: typeof errors = new Map();
    for (const { votes, truth } of cases) {
      const [mean, variance] =
        truth === undefined ? [judge(votes), 1 / sum(votes.map(weightOf))] : [truth, 0];
      for (const { analyst, value } of votes) {
        const { answers, squares } = next.get(analyst) ?? prior;
        next.set(analyst, { answers: answers + 1, squares: squares + (value - mean) ** 2 + variance });
      }
    }
    errors = next;
  }
  return judge;
}
