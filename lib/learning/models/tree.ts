import { withMirrorImages } from "../examples.ts";
import { Splitter } from "../kernels/splitter.ts";
import { meanOfLeaves } from "../kernels/trees.ts";
import { flatten, growBranch, type Branch, type GrownTrees } from "./branches.ts";
import { defineModel } from "./model.ts";
import { wholeNumber, realNumber } from "./settings.ts";

const SMOOTHING = 1;

function totalGain({ fork }: Branch): number {
  return fork ? fork.split.gain + totalGain(fork.sides[0]) + totalGain(fork.sides[1]) : 0;
}

/** Cuts off every fork that gains less than `cost` a leaf, and returns the net gain left. Breiman et al., 1984. */
function prune(branch: Branch, cost: number): number {
  if (!branch.fork) return 0;
  const { split, sides } = branch.fork;
  const net = split.gain - cost + prune(sides[0], cost) + prune(sides[1], cost);
  if (net <= 0) branch.fork = undefined;
  return Math.max(0, net);
}

export const tree = defineModel({
  name: "tree",
  summary: "One pruned decision tree, split by information gain.",
  predicts: ["classes", "scores"],
  settings: [
    wholeNumber("depth", "the most questions on the way to a leaf", 1, 20, 6),
    wholeNumber("smallestLeaf", "the fewest labels in a leaf", 1, 1000, 2),
    realNumber("pruning", "the share of the whole tree's gain that each split must earn", 0, 1, 0.015),
  ],
  train(labelled, { depth, smallestLeaf, pruning }) {
    const examples = withMirrorImages(labelled);
    const splitter = new Splitter(examples, examples.values ? "squared-error" : "entropy");
    const all = new Int32Array(examples.features.columns).map((_, feature) => feature);
    const root = growBranch(splitter, splitter.root(examples.weights), {
      depth,
      smallestLeaf,
      features: () => all,
    });
    prune(root, pruning * totalGain(root));
    return flatten([root], SMOOTHING);
  },
  restore: (trees: GrownTrees) => ({ predict: meanOfLeaves(trees) }),
});
