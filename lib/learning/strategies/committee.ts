import { selectExamples } from "../examples.ts";
import { entropies } from "../kernels/uncertainty.ts";
import { argmaxOfRow, createMatrix, type Matrix } from "../matrix.ts";
import { randomIndex } from "../random.ts";
import { highestFirst, withinMeans } from "./scoring.ts";
import type { Evidence, Strategy } from "./strategy.ts";

const MEMBERS = 5;
/** Small enough that it never outweighs a difference in votes. */
const TIE_BREAK = 1e-3;

/** Each member's probabilities. Unless the model has its own, they resample the labels: Abe and Mamitsuka, 1998. */
export function committeeOpinions(candidates: Matrix, evidence: Evidence): Matrix[] {
  const { examples, classifier, random } = evidence;
  if (classifier.committee) return classifier.committee().map((member) => member.predict(candidates));
  return Array.from({ length: MEMBERS }, () => {
    const resampled = examples.classes.map(() => randomIndex(examples.classes.length, random));
    return evidence.refit(selectExamples(examples, resampled)).predict(candidates);
  });
}

/**
 * The members' mean KL divergence from their consensus (McCallum and Nigam, 1998), which equals
 * the entropy of their mean less their mean entropy.
 */
export function consensusScores(opinions: readonly Matrix[]): Float32Array {
  const share = 1 / opinions.length;
  const consensus = createMatrix(opinions[0].rows, opinions[0].columns);
  for (const { values } of opinions) addScaled(consensus.values, values, share);
  const scores = entropies(consensus);
  for (const opinion of opinions) addScaled(scores, entropies(opinion), -share);
  return scores;
}

/** The entropy of the members' votes (Dagan and Engelson, 1995), with ties broken by `consensusScores`. */
export function voteScores(opinions: readonly Matrix[]): Float32Array {
  const { rows, columns } = opinions[0];
  const votes = createMatrix(rows, columns);
  for (const opinion of opinions) {
    for (let row = 0; row < rows; row++) {
      votes.values[row * columns + argmaxOfRow(opinion, row)] += 1 / opinions.length;
    }
  }
  return addScaled(entropies(votes), consensusScores(opinions), TIE_BREAK);
}

function addScaled(sums: Float32Array, values: Float32Array, scale: number): Float32Array {
  for (let i = 0; i < sums.length; i++) sums[i] += scale * values[i];
  return sums;
}

export function byDisagreement(
  opinionsOf: (candidates: Matrix, evidence: Evidence) => Matrix[],
  score: (opinions: Matrix[]) => Float32Array,
): Strategy["attach"] {
  return withinMeans((candidates, evidence) =>
    highestFirst(score(opinionsOf(candidates, evidence)), () => ({ kind: "disagreement" })),
  );
}
