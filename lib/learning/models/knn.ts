import { atMost, selectExamples, withMirrorImages, type Examples } from "../examples.ts";
import { searchByTree } from "../kernels/kd-tree.ts";
import { Nearest, searchAll } from "../kernels/neighbours.ts";
import { createMatrix } from "../matrix.ts";
import { defineModel } from "./model.ts";
import { wholeNumber } from "./settings.ts";
import { affordableRows } from "./speed.ts";

const MOST_EXAMPLES = 10_000;
/** A k-d tree is faster once there are this many points for each corner of the space. */
const POINTS_A_CORNER = 48;
/** Keeps the vote of an identical sample finite. */
const LEAST_DISTANCE = 1e-4;

export interface Neighbours extends Pick<
  Examples,
  "features" | "classes" | "weights" | "classCount" | "values"
> {
  /** How many of them vote. */
  count: number;
}

/** Dudani, 1976. */
export const knn = defineModel({
  name: "knn",
  summary: "The nearest labelled samples vote, each by the inverse of its distance.",
  predicts: ["classes", "scores"],
  settings: [wholeNumber("neighbours", "how many labelled samples vote", 1, 200, 7)],
  train(labelled, { neighbours }) {
    const voters = [...labelled.weights.keys()].filter((row) => labelled.weights[row] > 0);
    const examples = withMirrorImages(atMost(selectExamples(labelled, voters), MOST_EXAMPLES));
    const { features, classes, weights, classCount, values } = examples;
    return { features, classes, weights, classCount, values, count: Math.min(neighbours, features.rows) };
  },
  restore({ features, classes, weights, classCount, values, count }: Neighbours) {
    const isDense = features.rows >= POINTS_A_CORNER * 2 ** features.columns;
    const search = isDense ? searchByTree(features) : searchAll(features);
    return {
      affordableRows: affordableRows((features.rows + 1) * (features.columns + 40)),
      predict(samples) {
        const outputs = createMatrix(samples.rows, classCount);
        const votes = outputs.values;
        if (count === 0) return { ...outputs, values: votes.fill(values ? 0 : 1 / classCount) };
        const nearest = new Nearest(count);
        const { points, squares } = nearest;
        const sums = new Float64Array(classCount);
        search(samples, nearest, (row) => {
          let total = 0;
          for (let i = 0; i < count; i++) {
            const vote = weights[points[i]] / (Math.sqrt(squares[i]) + LEAST_DISTANCE);
            sums[classes[points[i]]] += values ? vote * values[points[i]] : vote;
            total += vote;
          }
          for (let c = 0; c < classCount; c++) {
            votes[row * classCount + c] = sums[c] / total;
            sums[c] = 0;
          }
        });
        return outputs;
      },
    };
  },
});
