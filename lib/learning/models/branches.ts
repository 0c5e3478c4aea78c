import type { Group, Split, Splitter } from "../kernels/splitter.ts";
import type { Trees } from "../kernels/trees.ts";
import { createMatrix } from "../matrix.ts";

export interface Branch {
  group: Group;
  fork?: { split: Split; sides: Branch[] };
}

/** Trees whose inner nodes have outputs too, for drawing. */
export interface GrownTrees extends Trees {
  /** The weight of the examples that reached each node, mirror images included. */
  support: Float32Array;
}

export interface Growth {
  depth: number;
  smallestLeaf: number;
  /** The features that the next split may use. */
  features(): Int32Array;
}

export function growBranch(splitter: Splitter, group: Group, growth: Growth, depth = 0): Branch {
  const maySplit = group.isMixed && depth < growth.depth;
  const split = maySplit && splitter.bestSplit(group, growth.features(), growth.smallestLeaf);
  if (!split) return { group };
  const sides = splitter.divide(group, split).map((side) => growBranch(splitter, side, growth, depth + 1));
  return { group, fork: { split, sides } };
}

/** Lays the trees out as columns. Each node's outputs lean to its parent's, by `smoothing` examples' worth. */
export function flatten(roots: readonly Branch[], smoothing: number): GrownTrees {
  const nodes = [...roots];
  for (const { fork } of nodes) if (fork) nodes.push(...fork.sides);
  const width = roots[0].group.sums.length;
  // Until its own turn, a node holds what it leans to. With no examples, classes are even and a score is 0.
  const outputs = createMatrix(nodes.length, width);
  const { values } = outputs;
  values.fill(width > 1 ? 1 / width : 0);
  const feature = new Int32Array(nodes.length).fill(-1);
  const threshold = new Float32Array(nodes.length);
  const child = new Int32Array(nodes.length);
  const support = new Float32Array(nodes.length);
  let next = roots.length;
  nodes.forEach(({ group: { weight, sums }, fork }, node) => {
    const lean = width === 1 && node < roots.length ? 0 : smoothing;
    support[node] = weight;
    for (let c = 0, at = node * width; c < width && weight > 0; c++, at++) {
      values[at] = (sums[c] + lean * values[at]) / (weight + lean);
    }
    if (!fork) return;
    feature[node] = fork.split.feature;
    threshold[node] = fork.split.threshold;
    child[node] = next;
    for (const end = next + 2; next < end; next++)
      values.copyWithin(next * width, node * width, (node + 1) * width);
  });
  return { count: roots.length, feature, threshold, child, outputs, support };
}
