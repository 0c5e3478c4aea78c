import type { Examples } from "../examples.ts";
import { linearSoftmax } from "../kernels/products.ts";
import { createMatrix, type Matrix } from "../matrix.ts";
import { findNamed, type Named } from "../named.ts";
import type { Random } from "../random.ts";
import { addRowProduct } from "../sparse.ts";
import { balanced, classDivisors } from "./balance.ts";
import type { Classifier, Model } from "./model.ts";
import { fitSparseSoftmax } from "./sparse-softmax.ts";
import { BIAS, designOf, FIRST_TONE, type TextColumns, type TextDesign, type Views } from "./text-design.ts";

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
      const fit = (seen: Views): Classifier => {
        const classifier = fitViews(text, seen, examples, random);
        return balanced(classifier, classDivisors(classifier, reference, 1));
      };
      return { ...fit(views), committee: () => textModels.slice(1).map((member) => fit(member.views)) };
    },
  };
}

function fitViews(text: TextColumns, views: Views, examples: Examples, random: Random): Classifier {
  const { classes, classCount } = examples;
  const counts = new Int32Array(classCount);
  for (const answer of classes) counts[answer]++;
  // Half way to equal classes. `balanced` goes the rest, by the pool's shares.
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
  for (let i = 0; i < weights.length; i++) weights[i] *= design.scales[Math.floor(i / classCount)];

  const biases = weights.slice(BIAS * classCount, (BIAS + 1) * classCount);
  const termWeightsFor = termWeights(text, design, weights, classCount);
  const identity = createMatrix(classCount, classCount);
  for (let c = 0; c < classCount; c++) identity.values[c * classCount + c] = 1;
  return {
    predict(features: Matrix) {
      const { rows, columns, values, sparse } = features;
      const byTerm = termWeightsFor(sparse!.columns);
      const scores = createMatrix(rows, classCount);
      for (let row = 0; row < rows; row++) {
        addRowProduct(sparse!, row, byTerm, classCount, scores.values, row * classCount);
        for (let i = 0; i < text.toneCount; i++) {
          const tone = values[row * columns + i];
          for (let c = 0; tone !== 0 && c < classCount; c++)
            scores.values[row * classCount + c] += tone * weights[(FIRST_TONE + i) * classCount + c];
        }
      }
      return linearSoftmax(scores, identity, biases);
    },
  };
}

/**
 * Folds the weights of each word's characters into its own, when the word is first met.
 * Scoring a text then costs the same as by words alone.
 */
function termWeights(
  text: TextColumns,
  { ofTerm, ofGram }: TextDesign,
  weights: Float32Array,
  classCount: number,
): (needed: Int32Array) => Float32Array {
  let isFolded = new Uint8Array(0);
  let folded = new Float32Array(0);
  const add = (term: number, column: number, share: number): void => {
    for (let c = 0; column > 0 && c < classCount; c++)
      folded[term * classCount + c] += share * weights[column * classCount + c];
  };
  return (needed) => {
    if (isFolded.length < text.termCount) {
      isFolded = new Uint8Array(text.termCount);
      folded = new Float32Array(text.termCount * classCount);
    }
    for (let at = 0; at < needed.length; at++) {
      const term = needed[at];
      if (isFolded[term] === 1) continue;
      isFolded[term] = 1;
      add(term, ofTerm[term] ?? 0, 1);
      const grams = text.gramsOf(term);
      for (const gram of grams) add(term, ofGram[gram], 1 / Math.sqrt(grams.length));
    }
    return folded;
  };
}
