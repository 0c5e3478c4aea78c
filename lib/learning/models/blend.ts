import { balanced } from "./balance.ts";
import { fitExtraTrees } from "./extra-trees.ts";
import type { Classifier, Model } from "./model.ts";
import { fitRelevanceSoftmax } from "./relevance-softmax.ts";

export const blend: Model = {
  name: "default",
  summary: "A softmax that learns which features matter, blended with randomised trees.",
  fit(examples, reference, random) {
    const linear = fitRelevanceSoftmax(examples);
    const trees = fitExtraTrees(examples, random);
    const mean: Classifier = {
      predict(features) {
        const chances = linear.predict(features);
        const votes = trees.predict(features).values;
        for (let i = 0; i < votes.length; i++) chances.values[i] = (chances.values[i] + votes[i]) / 2;
        return chances;
      },
    };
    return balanced(mean, reference);
  },
};
