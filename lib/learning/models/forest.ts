import { countUpTo } from "#lib/market/time.ts";
import { atMost, withMirrorImages } from "../examples.ts";
import { Splitter } from "../kernels/splitter.ts";
import { meanOfLeaves, type Trees } from "../kernels/trees.ts";
import { randomIndex } from "../random.ts";
import { flatten, growBranch } from "./branches.ts";
import { defineModel } from "./model.ts";
import { realNumber, wholeNumber } from "./settings.ts";
import { affordableRows } from "./speed.ts";

const MOST_EXAMPLES = 5000;
/** Walking one tree takes about as long as this many multiplications. */
const WORK_A_TREE = 400;

/** Breiman, 2001. */
export const forest = defineModel({
  name: "forest",
  summary: "A random forest: deep trees, each grown on a resample of the labels.",
  predicts: ["classes", "scores"],
  settings: [
    wholeNumber("trees", "how many trees vote", 1, 500, 100),
    wholeNumber("depth", "the most questions on the way to a leaf", 1, 40, 20),
    wholeNumber("smallestLeaf", "the fewest labels in a leaf", 1, 1000, 1),
    realNumber("featureShare", "the share of the features that a split may use", 0.01, 1, 0.2),
  ],
  train(labelled, { trees, depth, smallestLeaf, featureShare }, random): Trees {
    const examples = withMirrorImages(atMost(labelled, MOST_EXAMPLES));
    const { rows, columns } = examples.features;
    const splitter = new Splitter(examples, "squared-error");
    const all = new Int32Array(columns).map((_, feature) => feature);
    const tried = all.subarray(0, Math.ceil(featureShare * columns));
    function features(): Int32Array {
      for (let i = 0; i < tried.length; i++) {
        const other = i + randomIndex(columns - i, random);
        [all[i], all[other]] = [all[other], all[i]];
      }
      return tried;
    }
    let total = 0;
    const totals = Float64Array.from(examples.weights, (weight) => (total += weight));
    const roots = Array.from({ length: trees }, () => {
      const weights = new Float32Array(rows);
      for (let draw = 0; draw < rows && total > 0; draw++) weights[countUpTo(totals, random() * total)]++;
      return growBranch(splitter, splitter.root(weights), { depth, smallestLeaf, features });
    });
    return flatten(roots, 0);
  },
  restore: (trees: Trees) => ({
    predict: meanOfLeaves(trees),
    affordableRows: affordableRows(trees.count * WORK_A_TREE),
  }),
});
