import { withMirrorImages } from "../examples.ts";
import { forward } from "../kernels/forward.ts";
import { createMatrix } from "../matrix.ts";
import { randomIndex } from "../random.ts";
import { calibrated } from "./calibration.ts";
import { restoreLayer } from "./layer.ts";
import { defineModel } from "./model.ts";
import { wholeNumber } from "./settings.ts";

const MOST_STEPS = 200_000;
/** The bias's input. Against dozens of features, a 1 would hardly move the threshold. */
const BIAS_INPUT = 3;

/** Rosenblatt's rule for each class against the rest, with the weights averaged over all steps. Freund and Schapire, 1999. */
export const perceptron = defineModel({
  name: "perceptron",
  summary: "One thresholded linear unit for each class, with probabilities.",
  predicts: ["classes"],
  settings: [wholeNumber("epochs", "passes over the labels", 1, 1000, 10)],
  train(labelled, { epochs }, random) {
    const examples = withMirrorImages(labelled);
    const { features, classes, weights: importance, classCount } = examples;
    const { rows, columns, values: x } = features;
    const steps = Math.min(MOST_STEPS, epochs * rows);
    const mean = { weights: createMatrix(classCount, columns), biases: new Float32Array(classCount) };
    const means = mean.weights.values;
    const weights = new Float64Array(classCount * columns);
    const biases = new Float64Array(classCount);
    for (let step = 0; step < steps; step++) {
      const row = randomIndex(rows, random);
      const offset = row * columns;
      for (let c = 0, at = 0; c < classCount; c++, at += columns) {
        let sum = biases[c];
        for (let i = 0; i < columns; i++) sum += weights[at + i] * x[offset + i];
        const sign = c === classes[row] ? 1 : -1;
        if (sign * sum > 0) continue;
        const push = sign * importance[row];
        // A change counts in the mean for the share of the steps that are still to come.
        const lasting = push * (1 - step / steps);
        biases[c] += push * BIAS_INPUT ** 2;
        mean.biases[c] += lasting * BIAS_INPUT ** 2;
        for (let i = 0; i < columns; i++) {
          weights[at + i] += push * x[offset + i];
          means[at + i] += lasting * x[offset + i];
        }
      }
    }
    return calibrated(mean, forward(features, [mean]), examples);
  },
  restore: restoreLayer,
});
