import { withMirrorImages, type Examples } from "../examples.ts";
import { createMatrix } from "../matrix.ts";
import { randomIndex, type Random } from "../random.ts";
import type { Classifier } from "./model.ts";

const TREES = 50;
const SPLITS_TRIED = 20;
/** With more examples than this, each tree grows on its own draw of them. */
const ROWS_A_TREE = 2000;
const LEAF = -1;

/** Nodes as columns. A split's children are `next` and `next + 1`; a leaf's `next` points into `shares`. */
interface Forest {
  column: number[];
  threshold: number[];
  next: number[];
  shares: number[];
}

/** Extremely randomised trees. Geurts, Ernst and Wehenkel, 2006. */
export function fitExtraTrees(labelled: Examples, random: Random): Classifier {
  const examples = withMirrorImages(labelled);
  const { classCount } = examples;
  const count = examples.features.rows;
  const forest: Forest = { column: [], threshold: [], next: [], shares: [] };
  const rows = new Int32Array(Math.min(count, ROWS_A_TREE));
  const roots = Array.from({ length: TREES }, () => {
    for (let i = 0; i < rows.length; i++) rows[i] = count > ROWS_A_TREE ? randomIndex(count, random) : i;
    return growTree(forest, examples, rows, random);
  });
  const [column, next] = [Int32Array.from(forest.column), Int32Array.from(forest.next)];
  const [threshold, shares] = [Float32Array.from(forest.threshold), Float32Array.from(forest.shares)];

  return {
    predict({ rows: samples, columns, values }) {
      const chances = createMatrix(samples, classCount);
      for (const root of roots) {
        for (let row = 0; row < samples; row++) {
          let node = root;
          while (column[node] !== LEAF) {
            node = next[node] + Number(values[row * columns + column[node]] > threshold[node]);
          }
          for (let c = 0; c < classCount; c++) {
            chances.values[row * classCount + c] += shares[next[node] + c] / TREES;
          }
        }
      }
      return chances;
    },
  };
}

function growTree(forest: Forest, examples: Examples, rows: Int32Array, random: Random): number {
  const { classes, weights, classCount } = examples;
  const { columns, values } = examples.features;
  const totals = new Float64Array(classCount);
  const above = new Float64Array(classCount);
  const addNode = (): number => {
    forest.threshold.push(0);
    forest.next.push(0);
    return forest.column.push(LEAF) - 1;
  };

  function grow(node: number, from: number, to: number): void {
    totals.fill(0);
    let total = 0;
    for (let i = from; i < to; i++) {
      totals[classes[rows[i]]] += weights[rows[i]];
      total += weights[rows[i]];
    }
    let bestPurity = 0;
    for (let tried = totals.includes(total) && total > 0 ? SPLITS_TRIED : 0; tried < SPLITS_TRIED; tried++) {
      const column = randomIndex(columns, random);
      let low = Infinity;
      let high = -Infinity;
      for (let i = from; i < to; i++) {
        const value = values[rows[i] * columns + column];
        if (value < low) low = value;
        if (value > high) high = value;
      }
      const threshold = Math.fround(low + random() * (high - low));
      if (!(threshold < high)) continue;
      above.fill(0);
      for (let i = from; i < to; i++) {
        const row = rows[i];
        above[classes[row]] += weights[row] * Number(values[row * columns + column] > threshold);
      }
      const purity = giniPurity(totals, above);
      if (purity <= bestPurity) continue;
      bestPurity = purity;
      forest.column[node] = column;
      forest.threshold[node] = threshold;
    }

    if (forest.column[node] === LEAF) {
      forest.next[node] = forest.shares.length;
      for (const weight of totals) forest.shares.push(total > 0 ? weight / total : 1 / classCount);
      return;
    }
    let middle = from;
    for (let i = from; i < to; i++) {
      const row = rows[i];
      if (values[row * columns + forest.column[node]] > forest.threshold[node]) continue;
      rows[i] = rows[middle];
      rows[middle++] = row;
    }
    const left = addNode();
    addNode();
    forest.next[node] = left;
    grow(left, from, middle);
    grow(left + 1, middle, to);
  }

  const root = addNode();
  grow(root, 0, rows.length);
  return root;
}

/** Larger for a split that leaves less Gini impurity. */
function giniPurity(totals: Float64Array, above: Float64Array): number {
  let weightAbove = 1e-9;
  let weightBelow = 1e-9;
  let squaresAbove = 0;
  let squaresBelow = 0;
  for (let c = 0; c < totals.length; c++) {
    const below = totals[c] - above[c];
    weightAbove += above[c];
    weightBelow += below;
    squaresAbove += above[c] * above[c];
    squaresBelow += below * below;
  }
  return squaresAbove / weightAbove + squaresBelow / weightBelow;
}
