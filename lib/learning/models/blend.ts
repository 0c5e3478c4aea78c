import { withMirrorImages, type Examples } from "../examples.ts";
import { growForest } from "../kernels/forest.ts";
import { meanOfLeaves, type Trees } from "../kernels/trees.ts";
import type { Matrix } from "../matrix.ts";
import type { Random } from "../random.ts";
import { balanced, classDivisors } from "./balance.ts";
import { applyOutputLayer, type Layer } from "./layer.ts";
import { fitRelevanceLine } from "./least-squares.ts";
import { defineModel, type Classifier } from "./model.ts";
import { fitRelevanceSoftmax } from "./relevance-softmax.ts";
import { growOnScores } from "./scores-as-classes.ts";

const FOREST = { trees: 48, cutsTried: 20, examplesATree: 2000 };
const FOREST_SHARE = 0.35;

export interface Blend {
  linear: Layer;
  trees: Trees;
  /** The trees' part in the mean of the two. */
  treeShare: number;
  /** For classes only: see `balanced`. */
  divisors?: Float32Array;
}

function restore({ linear, trees, treeShare, divisors }: Blend): Classifier {
  const byTrees = meanOfLeaves(trees);
  const mixture = {
    affordableRows: 50_000,
    predict(features: Matrix) {
      const outputs = applyOutputLayer(linear, features);
      const votes = byTrees(features).values;
      for (let i = 0; i < votes.length; i++) outputs.values[i] += treeShare * (votes[i] - outputs.values[i]);
      return outputs;
    },
  };
  return divisors ? balanced(mixture, divisors) : mixture;
}

/** A line learns from few labels; trees mend it where the classes bend. Both discount doubtful answers. */
export function blendClasses(examples: Examples, reference: Matrix, balance: number, random: Random): Blend {
  const { layer, trustedWeights } = fitRelevanceSoftmax(examples);
  const trees = growForest(withMirrorImages({ ...examples, weights: trustedWeights }), FOREST, random);
  const mixture = { linear: layer, trees, treeShare: FOREST_SHARE };
  return { ...mixture, divisors: classDivisors(restore(mixture), reference, balance) };
}

function blendScores(examples: Examples, random: Random): Blend {
  const trees = growOnScores(withMirrorImages(examples), (pairs) => growForest(pairs, FOREST, random));
  return { linear: fitRelevanceLine(examples), trees, treeShare: FOREST_SHARE };
}

export const blend = defineModel({
  name: "default",
  summary: "A linear model that learns which features matter, blended with randomised trees.",
  predicts: ["classes", "scores"],
  settings: [],
  train: (examples, _settings, random, reference) =>
    examples.values ? blendScores(examples, random) : blendClasses(examples, reference, 1, random),
  restore,
});
