import type { Examples } from "../examples.ts";
import { createMatrix } from "../matrix.ts";
import { randomIndex, type Random } from "../random.ts";
import { scratch, simd } from "./simd.ts";
import { NODE_HEAD, type Trees } from "./trees.ts";

/** The values before an example's features: see assembly/grow-tree.ts. */
const EXAMPLE_HEAD = 2;

export interface ForestShape {
  trees: number;
  /** How many features a split tries: a multiple of four. */
  cutsTried: number;
  /** With more examples than this, each tree grows on its own draw of them. */
  examplesATree: number;
}

/**
 * The columns that splits draw from, each about as often as its emphasis. A split tries runs of
 * four adjacent ones, so a short list is repeated to give each column several sets of neighbours.
 */
function shuffledColumns({ features, emphasis }: Examples, random: Random): number[] {
  const once = [...Array(features.columns).keys()].flatMap((column) =>
    Array.from({ length: Math.round(emphasis?.[column] ?? 1) }, () => column),
  );
  const columns = Array.from({ length: Math.ceil(100 / once.length) }, () => once).flat();
  for (let i = columns.length - 1; i > 0; i--) {
    const other = randomIndex(i + 1, random);
    [columns[i], columns[other]] = [columns[other], columns[i]];
  }
  return columns;
}

/** Extremely randomised trees: Geurts, Ernst and Wehenkel, 2006. */
export function growForest(examples: Examples, shape: ForestShape, random: Random): Trees {
  const { features, classes, weights, classCount } = examples;
  const { trees } = shape;
  const columns = shuffledColumns(examples, random);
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

  const outputs = createMatrix(end / nodeSize, classCount);
  const feature = new Int32Array(outputs.rows);
  const threshold = new Float32Array(outputs.rows);
  const child = new Int32Array(outputs.rows);
  for (let node = 0, at = 0; at < end; node++, at += nodeSize) {
    child[node] = integers[at + 2] / (4 * nodeSize);
    const isLeaf = child[node] === node;
    feature[node] = isLeaf ? -1 : columns[integers[at] / 4];
    if (!isLeaf) threshold[node] = floats[at + 1];
    else
      for (let c = 0; c < classCount; c++) outputs.values[node * classCount + c] = floats[at + NODE_HEAD + c];
  }
  return { count: trees, feature, threshold, child, outputs };
}
