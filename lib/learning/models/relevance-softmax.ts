import type { Examples } from "../examples.ts";
import type { Cholesky } from "../kernels/cholesky.ts";
import type { Matrix } from "../matrix.ts";
import { randomNormal, type Random } from "../random.ts";
import { contrastsOf } from "./contrasts.ts";
import type { Layer } from "./layer.ts";
import type { Classifier } from "./model.ts";
import { classifierOf, createTerm, loss, newtonStep, type Term } from "./newton-softmax.ts";

const FIRST_PENALTY = 30;
const BIAS_PENALTY = 0.1;
/** How many weights' worth of belief pulls each penalty back to the first one. */
const PENALTY_PRIOR = 0.5;
const EVIDENCE_UPDATES = 5;
const WRONG_ANSWERS = 0.1;

export interface RelevanceSoftmax extends Classifier {
  layer: Layer;
  /** A model drawn from the Laplace approximation of the posterior, with a block for each contrast. */
  draw(random: Random): Classifier;
  /** Each example's weight times the chance that its answer is right. */
  trustedWeights: Float32Array;
}

/**
 * Softmax with a penalty for each feature, set by the evidence, so that the few features behind the
 * analyst's classes soon outweigh the rest. Automatic relevance determination: MacKay, 1992.
 * Contrasts are solved in turn, so many classes cost in proportion rather than cubed.
 */
export function fitRelevanceSoftmax(examples: Examples): RelevanceSoftmax {
  const { features, emphasis } = examples;
  const terms = contrastsOf(examples).map((contrast) => createTerm(contrast, features));
  const priors = new Float64Array(features.columns + 1).map((_, column) =>
    column === features.columns ? BIAS_PENALTY : FIRST_PENALTY / (emphasis?.[column] ?? 1),
  );
  let penalties = priors;
  let chances = classifierOf(terms, examples).predict(features);

  function descend(term: Term, trusted: Examples): Cholesky {
    const { change, hessian } = newtonStep(term, chances, trusted, penalties);
    const before = loss(term, chances, trusted, penalties);
    const start = term.weights;
    // A full step can overshoot when the classes are separable.
    for (let scale = 1; scale > 0.01; scale /= 2) {
      term.weights = start.map((weight, i) => weight + scale * change[i]);
      chances = classifierOf(terms, examples).predict(features);
      if (loss(term, chances, trusted, penalties) <= before + 1e-3) break;
    }
    return hessian;
  }

  let hessians = terms.map((term) => descend(term, examples));
  for (let update = 0; update <= EVIDENCE_UPDATES; update++) {
    if (update > 0) penalties = penaltiesByEvidence(terms, hessians, penalties, priors);
    const trusted = { ...examples, weights: trustedWeights(examples, chances) };
    hessians = terms.map((term) => descend(term, trusted));
  }

  return {
    ...classifierOf(terms, examples),
    trustedWeights: trustedWeights(examples, chances),
    draw(random) {
      const drawn = terms.map((term, index) => {
        const noise = hessians[index].solveUpper(term.weights.map(() => randomNormal(random)));
        return { ...term, weights: term.weights.map((weight, i) => weight + noise[i]) };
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

/** For each feature, the number of its weights that the labels determine, over their squared length. */
function penaltiesByEvidence(
  terms: Term[],
  hessians: Cholesky[],
  penalties: Float64Array,
  priors: Float64Array,
): Float64Array<ArrayBuffer> {
  const determined = priors.map(() => PENALTY_PRIOR);
  const squares = priors.map((prior) => PENALTY_PRIOR / prior);
  terms.forEach(({ columns, weights }, index) => {
    const variances = hessians[index].inverseDiagonal();
    columns.forEach((column, i) => {
      determined[column] += Math.max(0, 1 - penalties[column] * variances[i]);
      squares[column] += weights[i] ** 2;
    });
  });
  return determined.map((count, column) => count / squares[column]).with(-1, BIAS_PENALTY);
}
