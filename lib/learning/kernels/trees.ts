import type { Matrix } from "../matrix.ts";
import { mapBlocks, scratch, simd } from "./simd.ts";

/** The values before a node's outputs in the kernels' memory: see assembly/forest.ts. */
export const NODE_HEAD = 3;

/** Decision trees as columns, with an entry for each node. The first `count` nodes are the roots. */
export interface Trees {
  count: number;
  /** The feature that a node tests, or -1 for a leaf. */
  feature: Int32Array;
  threshold: Float32Array;
  /** Where a sample at or below the threshold goes. One above it goes to the node after that. */
  child: Int32Array;
  /** A row for each node: a leaf's class shares, or its score. */
  outputs: Matrix;
}

/** Returns the function that gives each sample the mean of its leaves' outputs. */
export function meanOfLeaves({
  count,
  feature,
  threshold,
  child,
  outputs,
}: Trees): (samples: Matrix) => Matrix {
  const width = outputs.columns;
  const size = NODE_HEAD + width;
  const floats = new Float32Array(outputs.rows * size);
  const integers = new Int32Array(floats.buffer);
  for (let node = 0, at = 0; node < outputs.rows; node++, at += size) {
    const isLeaf = feature[node] < 0;
    integers[at] = isLeaf ? 0 : 4 * feature[node];
    floats[at + 1] = isLeaf ? Infinity : threshold[node];
    integers[at + 2] = 4 * size * (isLeaf ? node : child[node]);
    for (let c = 0; c < width; c++) floats[at + NODE_HEAD + c] = outputs.values[node * width + c] / count;
  }
  return (samples) => {
    scratch(floats.length).set(floats);
    return mapBlocks(samples, width, floats.length, (from, rows, to) =>
      simd.sumLeaves(from, rows, samples.columns, count, width, to),
    );
  };
}
