/** Each analyst's confusion matrix, estimated by EM without knowing the true classes. Dawid and Skene, 1979. */
import { confusionMatrix, sum, type Confusion } from "../evaluation/confusion.ts";
import type { Case, Judge, Vote } from "./votes.ts";

const ITERATIONS = 20;

/** A newcomer counts as if they had given these answers. */
const PRIOR_ANSWERS = { right: 4, wrong: 1 };

/** A row of a confusion matrix rests on few answers, so this many more follow the analyst's overall accuracy. */
const ROW_PRIOR = 10;

export interface Reliability {
  /** The likeliest of the classes that were voted for. A tie goes to the last vote. */
  judge: Judge;
  /** The estimated share of an analyst's answers that are right. */
  accuracyOf(analyst: string): number;
}

interface Model {
  shares: number[];
  /** `[truth][answer]`, by analyst. */
  chances: Map<string, Confusion>;
}

export function fitDawidSkene(cases: readonly Case[], classCount: number): Reliability {
  const classes = Array.from({ length: classCount }, (_, index) => index);
  const newcomer = chancesOf(confusionMatrix([], [], classCount));
  const posteriorOf = ({ shares, chances }: Model, votes: readonly Vote[]): number[] => {
    const posterior = [...shares];
    for (const { analyst, value } of votes) {
      const chance = chances.get(analyst) ?? newcomer;
      for (const truth of classes) posterior[truth] *= chance[truth][value];
    }
    return normalised(posterior);
  };

  let model: Model = { shares: classes.map(() => 1), chances: new Map() };
  let counts = new Map<string, Confusion>();
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    const shares = classes.map(() => ROW_PRIOR);
    counts = new Map();
    for (const { votes, truth } of cases) {
      const belief =
        truth === undefined ? posteriorOf(model, votes) : classes.map((each) => Number(each === truth));
      for (const each of classes) shares[each] += belief[each];
      for (const { analyst, value } of votes) {
        if (!counts.has(analyst)) counts.set(analyst, confusionMatrix([], [], classCount));
        const count = counts.get(analyst)!;
        for (const each of classes) count[each][value] += belief[each];
      }
    }
    model = {
      shares,
      chances: new Map(counts.entries().map(([analyst, count]) => [analyst, chancesOf(count)])),
    };
  }
  return {
    judge(votes) {
      const posterior = posteriorOf(model, votes);
      const isBetter = (a: Vote, b: Vote): boolean => posterior[a.value] > posterior[b.value] + 1e-9;
      return votes.reduce((best, vote) => (isBetter(best, vote) ? best : vote)).value;
    },
    accuracyOf: (analyst) => accuracyOf(counts.get(analyst) ?? []),
  };
}

function accuracyOf(counts: Confusion): number {
  const { right, wrong } = PRIOR_ANSWERS;
  return (sum(counts.map((row, truth) => row[truth])) + right) / (sum(counts.flat()) + right + wrong);
}

function chancesOf(counts: Confusion): Confusion {
  const accuracy = accuracyOf(counts);
  const slip = (1 - accuracy) / (counts.length - 1);
  return counts.map((row, truth) =>
    normalised(row.map((count, answer) => count + ROW_PRIOR * (answer === truth ? accuracy : slip))),
  );
}

function normalised(values: readonly number[]): number[] {
  const total = sum(values);
  return values.map((value) => value / total);
}
