import { atMost, withMirrorImages, type Examples } from "../examples.ts";
import { createMatrix, type Matrix } from "../matrix.ts";
import { permutation, type Random } from "../random.ts";
import { calibrated } from "./calibration.ts";
import { gramMatrix, kernelNames, machineOf, restoreMachine } from "./kernel-machine.ts";
import type { Layer } from "./layer.ts";
import { defineModel } from "./model.ts";
import { oneOf, realNumber, wholeNumber } from "./settings.ts";
import { onStandardScores } from "./standard-scores.ts";

const MOST_EXAMPLES = 1500;
const FOLDS = 3;
const MOST_PASSES = 60;
const TOLERANCE = 0.02;
/** For scores: misses within this many standard deviations cost nothing. */
const TUBE = 0.1;

/**
 * Coordinate descent on the dual (Hsieh et al., 2008), with 1 added to the kernel in place of a bias.
 * Targets are ±1 with no tube, or scores. A row whose cost is 0 takes no part, but still gets an output.
 */
function solveDual(
  { rows, values: gram }: Matrix,
  targets: Float32Array,
  costs: Float32Array,
  tube: number,
  random: Random,
): { weights: Float32Array; bias: number; outputs: Float64Array } {
  const weights = new Float32Array(rows);
  const sums = new Float64Array(rows);

  let bias = 0;
  for (let pass = 0, worst = Infinity; pass < MOST_PASSES && worst > TOLERANCE; pass++) {
    worst = 0;
    for (const row of permutation(rows, random)) {
      const bend = gram[row * rows + row] + 1;
      const free = weights[row] + (targets[row] - sums[row] - bias) / bend;
      const shrunk = Math.sign(free) * Math.min(costs[row], Math.max(0, Math.abs(free) - tube / bend));
      const change = (tube === 0 && shrunk * targets[row] < 0 ? 0 : shrunk) - weights[row];
      if (Math.abs(change) * bend < TOLERANCE / 4) continue;
      worst = Math.max(worst, Math.abs(change) * bend);
      weights[row] += change;
      bias += change;
      for (let i = 0, at = row * rows; i < rows; i++) sums[i] += change * gram[at + i];
    }
  }
  return { weights, bias, outputs: sums.map((sum) => sum + bias) };
}

/** Each class against the rest. Probabilities are calibrated on stretches of the labels left out in turn. */
function classify(
  gram: Matrix,
  examples: Examples,
  costs: Float32Array,
  originals: number,
  random: Random,
): Layer {
  const { classes, classCount } = examples;
  const layer = { weights: createMatrix(classCount, gram.rows), biases: new Float32Array(classCount) };
  const unseen = createMatrix(gram.rows, classCount);
  // A mirror image is left out with its original.
  const folds = classes.map((_, row) => (FOLDS * (row % originals)) / originals);
  for (let c = 0; c < classCount; c++) {
    const targets = Float32Array.from(classes, (answer) => (answer === c ? 1 : -1));
    const { weights, bias } = solveDual(gram, targets, costs, 0, random);
    layer.weights.values.set(weights, c * gram.rows);
    layer.biases[c] = bias;
    for (let fold = 0; fold < FOLDS; fold++) {
      const others = costs.map((cost, row) => (folds[row] === fold ? 0 : cost));
      solveDual(gram, targets, others, 0, random).outputs.forEach((output, row) => {
        if (folds[row] === fold) unseen.values[row * classCount + c] = output;
      });
    }
  }
  return calibrated(layer, unseen, examples);
}

/** Cortes and Vapnik, 1995. */
export const svm = defineModel({
  name: "svm",
  summary: "A support vector machine, with calibrated probabilities.",
  predicts: ["classes", "scores"],
  settings: [
    oneOf("kernel", "how the likeness of two samples is measured", kernelNames),
    realNumber("cost", "what a label on the wrong side of the margin costs", 1e-3, 1e4, 3),
    realNumber("gamma", "the kernel's scale, which is divided by the number of features", 1e-3, 100, 0.5),
    wholeNumber("degree", "of the polynomial kernel", 2, 5, 3),
  ],
  train(labelled, { kernel: name, cost, gamma, degree }, random) {
    const originals = atMost(labelled, MOST_EXAMPLES);
    const examples = withMirrorImages(originals);
    const { features } = examples;
    const kernel = { name, gamma: gamma / features.columns, degree };
    const gram = gramMatrix(kernel, features);
    const costs = examples.weights.map((weight) => cost * weight);
    if (!examples.values) {
      return machineOf(kernel, features, classify(gram, examples, costs, originals.features.rows, random));
    }
    return onStandardScores(examples, (scores) => {
      const { weights: values, bias } = solveDual(gram, scores, costs, TUBE, random);
      return machineOf(kernel, features, {
        weights: { rows: 1, columns: values.length, values },
        biases: Float32Array.of(bias),
      });
    });
  },
  restore: restoreMachine,
});
