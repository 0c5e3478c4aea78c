import type { Examples } from "../examples.ts";
import type { Matrix } from "../matrix.ts";
import { randomIndex, type Random } from "../random.ts";
import { mapBlocks, scratch, simd } from "./simd.ts";

/** The values before a node's class shares, and before an example's features: see assembly/forest.ts. */
const NODE_HEAD = 3;
const EXAMPLE_HEAD = 2;

export interface ForestShape {
  /** A multiple of four. */
  trees: number;
  /** How many features a split tries: a multiple of four. */
  cutsTried: number;
  /** With more examples than this, each tree grows on its own draw of them. */
  examplesATree: number;
}

/** A split tries runs of four adjacent columns, so each column is listed several times among other neighbours. */
function shuffledColumns(count: number, random: Random): number[] {
  const columns = Array.from({ length: count * Math.ceil(128 / count) }, (_, i) => i % count);
  for (let i = columns.length - 1; i > 0; i--) {
    const other = randomIndex(i + 1, random);
    [columns[i], columns[other]] = [columns[other], columns[i]];
  }
  return columns;
}

/**
 * Extremely randomised trees: Geurts, Ernst and Wehenkel, 2006.
 * Returns the function that sums their class shares for each sample.
 */
export function growForest(
  examples: Examples,
  shape: ForestShape,
  random: Random,
): (samples: Matrix) => Matrix {
  const { features, classes, weights, classCount } = examples;
  const { trees } = shape;
  const columns = shuffledColumns(features.columns, random);
  const drawn = Math.min(features.rows, shape.examplesATree);
  const nodeSize = NODE_HEAD + classCount;
  const exampleSize = EXAMPLE_HEAD + columns.length;
  const examplesAt = trees * (2 * drawn + 1) * nodeSize;
  const listAt = examplesAt + features.rows * exampleSize;
  const sumsAt = listAt + drawn;
  const floats = scratch(sumsAt + 4 * (classCount + 1));
  const integers = new Int32Array(floats.buffer);

  for (let row = 0, at = examplesAt; row < features.rows; row++) {
    integers[at++] = classes[row];
    floats[at++] = weights[row];
    for (let i = 0; i < columns.length; i++)
      floats[at++] = features.values[row * features.columns + columns[i]];
  }
  const seed = randomIndex(2 ** 31, random);
  simd.startForest(columns.length, classCount, shape.cutsTried / 4, 4 * sumsAt, 4 * trees * nodeSize, seed);
  let end = 0;
  for (let tree = 0; tree < trees; tree++) {
    for (let i = 0; i < drawn; i++) {
      const row = drawn < features.rows ? randomIndex(features.rows, random) : i;
      integers[listAt + i] = 4 * (examplesAt + row * exampleSize);
    }
    end = simd.growTree(4 * tree * nodeSize, 4 * listAt, 4 * sumsAt) / 4;
  }
  for (let node = 0; node < end; node += nodeSize) integers[node] = 4 * columns[integers[node] / 4];
  const nodes = floats.slice(0, end);

  return (samples) => {
    scratch(end).set(nodes);
    return mapBlocks(samples, classCount, end, (from, rows, to) =>
      simd.sumLeaves(from, rows, samples.columns, trees, classCount, to),
    );
  };
}
