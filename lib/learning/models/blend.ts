import { withMirrorImages, type Examples } from "../examples.ts";
import { growForest } from "../kernels/forest.ts";
import type { Random } from "../random.ts";
import { balanced } from "./balance.ts";
import type { Classifier, Model } from "./model.ts";
import { fitRelevanceSoftmax } from "./relevance-softmax.ts";

const FOREST = { trees: 48, cutsTried: 20, examplesATree: 2000 };
const FOREST_SHARE = 0.35;

/** A line learns from few labels; trees mend it where the classes bend. Both discount doubtful answers. */
export function fitBlend(examples: Examples, random: Random): Classifier {
  const linear = fitRelevanceSoftmax(examples);
  const sumTrees = growForest(
    withMirrorImages({ ...examples, weights: linear.trustedWeights }),
    FOREST,
    random,
  );
  return {
    affordableRows: 50_000,
    predict(features) {
      const chances = linear.predict(features);
      const votes = sumTrees(features).values;
      for (let i = 0; i < votes.length; i++) {
        chances.values[i] += FOREST_SHARE * (votes[i] / FOREST.trees - chances.values[i]);
      }
      return chances;
    },
  };
}

export const blend: Model = {
  name: "default",
  summary: "A softmax that learns which features matter, blended with randomised trees.",
  fit: (examples, reference, random) => balanced(fitBlend(examples, random), reference, 1),
};
