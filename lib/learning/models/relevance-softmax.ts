import type { Examples } from "../examples.ts";
import type { Cholesky } from "../kernels/cholesky.ts";
import type { Matrix } from "../matrix.ts";
import { randomNormal, type Random } from "../random.ts";
import { contrastsOf } from "./contrasts.ts";
import type { Layer } from "./layer.ts";
import type { Classifier } from "./model.ts";
import { classifierOf, createTerm, newtonStep, shiftWeights, type Term } from "./newton-softmax.ts";

const FIRST_PENALTY = 30;
const BIAS_PENALTY = 0.1;
/** How many weights' worth of belief pulls each penalty back to the first one. */
const PENALTY_PRIOR = 0.5;
const EVIDENCE_UPDATES = 5;
const WRONG_ANSWERS = 0.1;
/** Terms are solved a few at a time, so that many classes cost in proportion rather than cubed. */
const TERMS_A_BLOCK = 3;

export interface RelevanceSoftmax extends Classifier {
  layer: Layer;
  /** A model drawn from the Laplace approximation of the posterior. */
  draw(random: Random): Classifier;
  /** Each example's weight times the chance that its answer is right. */
  trustedWeights: Float32Array;
}

/**
 * Softmax with a penalty for each feature, set by the evidence, so that the few features behind the
 * analyst's classes soon outweigh the rest. Automatic relevance determination: MacKay, 1992.
 */
export function fitRelevanceSoftmax(examples: Examples): RelevanceSoftmax {
  const { features } = examples;
  const terms = contrastsOf(examples).map((contrast) => createTerm(contrast, features));
  const blocks = [...Map.groupBy(terms, (_, index) => Math.floor(index / TERMS_A_BLOCK)).values()];
  const priors = new Float64Array(features.columns + 1).map((_, column) =>
    column === features.columns ? BIAS_PENALTY : FIRST_PENALTY / (examples.emphasis?.[column] ?? 1),
  );
  const penalties = priors.slice();
  const predict = (): Matrix => classifierOf(terms, examples).predict(features);
  let chances = predict();

  function descend(block: Term[], trusted: Examples): Cholesky {
    const { change, hessian } = newtonStep(block, chances, trusted, penalties);
    const before = loss(block, chances, trusted, penalties);
    shiftWeights(block, change, 1);
    // A full step can overshoot when the classes are separable.
    for (let scale = 0.5; ; scale /= 2) {
      chances = predict();
      if (scale < 0.01 || loss(block, chances, trusted, penalties) <= before + 1e-3) return hessian;
      shiftWeights(block, change, -scale);
    }
  }

  let hessians = blocks.map((block) => descend(block, examples));
  for (let update = 0; update <= EVIDENCE_UPDATES; update++) {
    if (update > 0) updatePenalties(blocks, hessians, penalties, priors);
    const trusted = { ...examples, weights: trustedWeights(examples, chances) };
    hessians = blocks.map((block) => descend(block, trusted));
  }

  return {
    ...classifierOf(terms, examples),
    trustedWeights: trustedWeights(examples, chances),
    draw(random) {
      const drawn = blocks.flatMap((block, index) => {
        const copy = block.map((term) => ({ ...term, weights: term.weights.slice() }));
        const noise = Float64Array.from(
          block.flatMap((term) => term.columns),
          () => randomNormal(random),
        );
        shiftWeights(copy, hessians[index].solveUpper(noise), 1);
        return copy;
      });
      return classifierOf(drawn, examples);
    },
  };
}

function trustedWeights({ classes, weights, classCount }: Examples, chances: Matrix): Float32Array {
  return weights.map((weight, row) => {
    const chance = chances.values[row * classCount + classes[row]];
    const right = (1 - WRONG_ANSWERS) * chance;
    return (weight * right) / (right + (WRONG_ANSWERS * (1 - chance)) / (classCount - 1));
  });
}

function loss(terms: Term[], chances: Matrix, examples: Examples, penalties: Float64Array): number {
  const { classes, weights, classCount } = examples;
  let total = 0;
  for (let row = 0; row < classes.length; row++) {
    total -= weights[row] * Math.log(chances.values[row * classCount + classes[row]] + 1e-30);
  }
  for (const term of terms) {
    term.columns.forEach((column, i) => (total += 0.5 * penalties[column] * term.weights[i] ** 2));
  }
  return total;
}

function updatePenalties(
  blocks: Term[][],
  hessians: Cholesky[],
  penalties: Float64Array,
  priors: Float64Array,
): void {
  const determined = penalties.map(() => PENALTY_PRIOR);
  const squares = priors.map((prior) => PENALTY_PRIOR / prior);
  blocks.forEach((block, index) => {
    const variances = hessians[index].inverseDiagonal();
    let at = 0;
    for (const { columns, weights } of block) {
      columns.forEach((column, i) => {
        determined[column] += Math.max(0, 1 - penalties[column] * variances[at++]);
        squares[column] += weights[i] ** 2;
      });
    }
  });
  for (let column = 0; column < penalties.length - 1; column++) {
    penalties[column] = determined[column] / squares[column];
  }
}
