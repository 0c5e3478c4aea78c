import { selectExamples, type Examples } from "../examples.ts";
import type { Trees } from "../kernels/trees.ts";

/**
 * Regression trees from a grower of class trees. Each example is split between a low and a high class by
 * its score, so that Gini impurity is the variance, and a leaf's share of the high class gives the mean.
 */
export function growOnScores(examples: Examples, grow: (pairs: Examples) => Trees): Trees {
  const scores = examples.values!;
  const low = scores.reduce((least, score) => Math.min(least, score), scores[0] ?? 0);
  const span = scores.reduce((most, score) => Math.max(most, score - low), 0);
  const twice = Int32Array.from({ length: 2 * scores.length }, (_, i) => i >> 1);
  const pairs = selectExamples(examples, twice);
  const classes = twice.map((_, i) => i % 2);
  const weights = pairs.weights.map((weight, i) => {
    const height = span > 0 ? (scores[i >> 1] - low) / span : 0;
    return weight * (classes[i] === 1 ? height : 1 - height);
  });
  const trees = grow({ features: pairs.features, classes, weights, classCount: 2 });
  const { rows, values: shares } = trees.outputs;
  const values = new Float32Array(rows).map((_, node) => low + span * shares[2 * node + 1]);
  return { ...trees, outputs: { rows, columns: 1, values } };
}
