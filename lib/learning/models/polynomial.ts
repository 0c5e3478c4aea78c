import { atMost, withMirrorImages } from "../examples.ts";
import { Cholesky } from "../kernels/cholesky.ts";
import { gramMatrix, machineOf, restoreMachine } from "./kernel-machine.ts";
import { defineModel } from "./model.ts";
import { realNumber, wholeNumber } from "./settings.ts";
import { onStandardScores } from "./standard-scores.ts";

const MOST_EXAMPLES = 1000;

/**
 * Ridge regression on every product of up to `degree` features. Those far outnumber the labels, so it is
 * solved in the dual, with a weight for each label. Saunders, Gammerman and Vovk, 1998.
 */
export const polynomial = defineModel({
  name: "polynomial",
  summary: "Least squares on the features and all their products, with a ridge penalty.",
  predicts: ["scores"],
  settings: [
    wholeNumber("degree", "the most features in a product", 1, 5, 2),
    realNumber("penalty", "how hard the weights are pulled to zero", 1e-4, 1e6, 0.3),
  ],
  train(labelled, { degree, penalty }) {
    const examples = withMirrorImages(atMost(labelled, MOST_EXAMPLES));
    const { features, weights } = examples;
    const { rows, columns } = features;
    const kernel = { name: "polynomial", gamma: 1 / columns, degree } as const;
    const system = new Float64Array(gramMatrix(kernel, features).values);
    for (let row = 0; row < rows; row++) system[row * rows + row] += penalty / Math.max(1e-9, weights[row]);
    return onStandardScores(examples, (scores) => {
      const values = Float32Array.from(new Cholesky(system, rows).solve(Float64Array.from(scores)));
      return machineOf(kernel, features, {
        weights: { rows: 1, columns: rows, values },
        biases: new Float32Array(1),
      });
    });
  },
  restore: restoreMachine,
});
