import type { Examples } from "../examples.ts";
import { linearSoftmax } from "../kernels/products.ts";
import { createMatrix, type Matrix } from "../matrix.ts";
import { findNamed, type Named } from "../named.ts";
import type { Random } from "../random.ts";
import { rowProduct, strideFor } from "../sparse.ts";
import { classDivisors } from "./balance.ts";
import type { Classifier, Model } from "./model.ts";
import { fitSparseSoftmax } from "./sparse-softmax.ts";
import { BIAS, designOf, type TextColumns, type TextDesign, type Views } from "./text-design.ts";

/** The first reads a text in every way. The others read it in one, and are the committee. */
export const textModels: readonly (Named & { views: Views })[] = [
  {
    name: "default",
    summary: "A linear model of words, their spelling and two sentiment word lists together.",
    views: { words: 1.5, characters: 1.5, tone: 1.5 },
  },
  {
    name: "softmax",
    summary: "A linear model of words and pairs of words.",
    views: { words: 2.5, characters: 0, tone: 0 },
  },
  {
    name: "characters",
    summary: "A linear model of the runs of three to five characters in each word.",
    views: { words: 0, characters: 2.5, tone: 0 },
  },
  {
    name: "word-list",
    summary: "A linear model of what the English sentiment word lists say.",
    views: { words: 0, characters: 0, tone: 2 },
  },
];

export function chooseTextModel(name: string, text: TextColumns): Model {
  const { views, ...named } = findNamed(textModels, name, "model for text");
  return {
    ...named,
    fit(examples, reference, random) {
      const fit = (seen: Views): Classifier => fitViews(text, seen, examples, reference, random);
      return { ...fit(views), committee: () => textModels.slice(1).map((member) => fit(member.views)) };
    },
  };
}

function fitViews(
  text: TextColumns,
  views: Views,
  examples: Examples,
  reference: Matrix,
  random: Random,
): Classifier {
  const { classes, classCount } = examples;
  const stride = strideFor(classCount);
  const counts = new Int32Array(classCount);
  for (const answer of classes) counts[answer]++;
  // Half way to equal classes. The biases go the rest, by the pool's shares.
  const evened = examples.weights.map(
    (weight, row) => weight * Math.sqrt(classes.length / classCount / counts[classes[row]]),
  );
  const design = designOf(text, views, examples);
  const weights = fitSparseSoftmax(
    design.rows,
    design.scales.length,
    { ...examples, weights: evened },
    random,
  );
  for (let i = 0; i < weights.length; i++) weights[i] *= design.scales[Math.floor(i / stride)];

  const biases = weights.slice(BIAS * stride, BIAS * stride + classCount);
  const termWeightsFor = termWeights(text, design, weights, stride, views.characters > 0);
  const identity = createMatrix(classCount, stride);
  for (let c = 0; c < classCount; c++) identity.values[c * stride + c] = 1;
  const predict = ({ rows, sparse }: Matrix): Matrix => {
    const byTerm = termWeightsFor(sparse!.columns);
    const scores = createMatrix(rows, stride);
    for (let row = 0; row < rows; row++)
      rowProduct(sparse!, row, byTerm, stride, scores.values, row * stride);
    return linearSoftmax(scores, identity, biases);
  };
  for (const [c, divisor] of classDivisors({ predict }, reference, 1).entries())
    biases[c] -= Math.log(divisor);
  return { predict };
}

/**
 * Folds the weights of each word's characters into its own, when the word is first met.
 * Scoring a text then costs the same as by words alone.
 */
function termWeights(
  text: TextColumns,
  { ofTerm, ofGram }: TextDesign,
  weights: Float32Array,
  stride: number,
  readsCharacters: boolean,
): (needed: Int32Array) => Float32Array {
  let isFolded = new Uint8Array(0);
  let folded = new Float32Array(0);
  const add = (term: number, column: number, share: number): void => {
    for (let c = 0; column > 0 && c < stride; c++)
      folded[term * stride + c] += share * weights[column * stride + c];
  };
  const fold = (term: number): void => {
    isFolded[term] = 1;
    if (term < ofTerm.length) add(term, ofTerm[term], 1);
    if (!readsCharacters) return;
    const grams = text.gramsOf(term);
    const share = 1 / Math.sqrt(grams.length);
    for (let i = 0; i < grams.length; i++) add(term, ofGram[grams[i]], share);
  };
  return (needed) => {
    const { termCount } = text;
    if (isFolded.length < termCount) {
      isFolded = new Uint8Array(isFolded.buffer.transfer(termCount));
      folded = new Float32Array(folded.buffer.transfer(4 * termCount * stride));
    }
    // A whole pool holds most terms many times over.
    const foldsAll = needed.length > 4 * termCount;
    for (let at = 0, end = foldsAll ? termCount : needed.length; at < end; at++) {
      const term = foldsAll ? at : needed[at];
      if (isFolded[term] === 0) fold(term);
    }
    return folded;
  };
}
