import { withMirrorImages } from "../examples.ts";

import { createMatrix } from "../matrix.ts";
import { randomIndex } from "../random.ts";
import { restoreLayer } from "./layer.ts";
import { defineModel } from "./model.ts";

const EPOCHS = 10;
const FEWEST_STEPS = 1000;
const MOST_STEPS = 100_000;
const FIRST_RATE = 0.05;

export const softmax = defineModel({
  name: "softmax",
  summary: "Plain multinomial logistic regression, trained by stochastic gradient descent.",
  predicts: ["classes"],
  settings: [],
  restore: restoreLayer,
  train(labelled, _settings, random) {
    const { features, classes, weights: importance, classCount } = withMirrorImages(labelled);
    const { rows, columns, values: x } = features;
    const weights = createMatrix(classCount, columns);
    const w = weights.values;
    const biases = new Float32Array(classCount);
    const scores = new Float64Array(classCount);
    const steps = rows === 0 ? 0 : Math.min(MOST_STEPS, Math.max(FEWEST_STEPS, EPOCHS * rows));

    for (let step = 0; step < steps; step++) {
      const row = randomIndex(rows, random);
      const offset = row * columns;
      let largest = -Infinity;
      for (let c = 0; c < classCount; c++) {
        let score = biases[c];
        for (let i = 0; i < columns; i++) score += w[c * columns + i] * x[offset + i];
        scores[c] = score;
        largest = Math.max(largest, score);
      }
      let total = 0;
      for (let c = 0; c < classCount; c++) total += scores[c] = Math.exp(scores[c] - largest);

      const rate = FIRST_RATE * (1 - step / steps) * importance[row];
      for (let c = 0; c < classCount; c++) {
        const push = rate * (Number(c === classes[row]) - scores[c] / total);
        biases[c] += push;
        for (let i = 0; i < columns; i++) w[c * columns + i] += push * x[offset + i];
      }
    }
    return { weights, biases };
  },
});
