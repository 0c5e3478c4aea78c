import type { Examples } from "../examples.ts";
import type { Matrix } from "../matrix.ts";
import { between, sortedRows } from "./sorted-rows.ts";

/** Squared error is Gini impurity for classes, and the variance for scores. */
export type Impurity = "entropy" | "squared-error";

/** Some rows of a tree in growth, and their weighted sums: one for each class, or the score's. */
export interface Group {
  from: number;
  to: number;
  weight: number;
  sums: Float64Array;
  /** Whether their answers differ. */
  isMixed: boolean;
}

export interface Split {
  feature: number;
  threshold: number;
  /** How much impurity it removes, times the weight. */
  gain: number;
}

/** Finds the best threshold exactly. Rows are sorted once by each feature, and a split keeps those orders. */
export class Splitter {
  readonly #features: Matrix;
  readonly #classes: Int32Array;
  readonly #answers: Int32Array | Float32Array;
  readonly #isEntropy: boolean;
  readonly #sorted: Int32Array;
  readonly #lists: Int32Array;
  readonly #spare: Int32Array;
  readonly #isAbove: Uint8Array;
  readonly #weights: Float32Array;
  /** What each row adds to the sum of its class. */
  readonly #amounts: Float64Array;
  readonly #scores: Float32Array | undefined;
  readonly #below: Float64Array;

  constructor({ features, classes, values, classCount }: Examples, impurity: Impurity) {
    this.#features = features;
    this.#classes = classes;
    this.#scores = values;
    this.#answers = values ?? classes;
    this.#isEntropy = impurity === "entropy";
    this.#sorted = sortedRows(features);
    this.#lists = new Int32Array(this.#sorted.length);
    this.#spare = new Int32Array(features.rows);
    this.#isAbove = new Uint8Array(features.rows);
    this.#weights = new Float32Array(features.rows);
    this.#amounts = new Float64Array(features.rows);
    this.#below = new Float64Array(classCount);
  }

  /** Starts a tree on the rows that have weight. */
  root(weights: Float32Array): Group {
    const { rows, columns } = this.#features;
    const [sorted, lists, isUsed] = [this.#sorted, this.#lists, this.#isAbove];
    this.#weights.set(weights);
    for (let row = 0; row < rows; row++) {
      this.#amounts[row] = weights[row] * (this.#scores?.[row] ?? 1);
      isUsed[row] = Number(weights[row] > 0);
    }
    let end = 0;
    for (let start = 0; start < rows * columns; start += rows) {
      end = 0;
      for (let i = start; i < start + rows; i++) end += isUsed[(lists[start + end] = sorted[i])];
    }
    return this.#group(0, end);
  }

  /** The best split on any of the features that leaves `smallest` rows or more on each side. */
  bestSplit(group: Group, features: Int32Array, smallest: number): Split | undefined {
    const { from, to, weight, sums } = group;
    const { rows, columns, values } = this.#features;
    const [lists, below, weights, amounts] = [this.#lists, this.#below, this.#weights, this.#amounts];
    const [classes, answers] = [this.#classes, this.#answers];
    const before = this.#purity(group, below.fill(0), 0);
    let best: Split | undefined;
    let bestPurity = before + 1e-12 * Math.abs(before);
    for (const feature of features) {
      const first = feature * rows + from + smallest - 1;
      const last = feature * rows + to - smallest - 1;
      let weightBelow = 0;
      for (let c = 0; c < sums.length; c++) below[c] = 0;
      // The best cut never lies inside a run of like answers (Fayyad and Irani, 1992), unless a tie ends there.
      let isOwed = true;
      for (let i = feature * rows + from; i <= last; i++) {
        const row = lists[i];
        const next = lists[i + 1];
        below[classes[row]] += amounts[row];
        weightBelow += weights[row];
        const low = values[row * columns + feature];
        const high = values[next * columns + feature];
        if (low === high) isOwed = true;
        if (i < first || low === high) continue;
        const isTieNext = i < last && high === values[lists[i + 2] * columns + feature];
        if (!isOwed && !isTieNext && i < last && answers[row] === answers[next]) continue;
        isOwed = false;
        const purity = weightBelow < weight ? this.#purity(group, below, weightBelow) : -Infinity;
        if (purity <= bestPurity) continue;
        bestPurity = purity;
        best = { feature, threshold: between(low, high), gain: purity - before };
      }
    }
    return best;
  }

  /** The rows at or below the threshold, and those above it. */
  divide({ from, to }: Group, { feature, threshold }: Split): [Group, Group] {
    const { rows, columns, values } = this.#features;
    const [lists, spare, isAbove] = [this.#lists, this.#spare, this.#isAbove];
    for (let i = from; i < to; i++)
      isAbove[lists[i]] = Number(values[lists[i] * columns + feature] > threshold);
    let above = 0;
    for (let start = 0; start < rows * columns; start += rows) {
      above = 0;
      for (let i = start + from; i < start + to; i++) {
        const row = lists[i];
        lists[i - above] = spare[above] = row;
        above += isAbove[row];
      }
      for (let i = 0; i < above; i++) lists[start + to - above + i] = spare[i];
    }
    return [this.#group(from, to - above), this.#group(to - above, to)];
  }

  #group(from: number, to: number): Group {
    const group = { from, to, weight: 0, sums: new Float64Array(this.#below.length), isMixed: false };
    for (let i = from; i < to; i++) {
      const row = this.#lists[i];
      group.weight += this.#weights[row];
      group.sums[this.#classes[row]] += this.#amounts[row];
      group.isMixed ||= this.#answers[row] !== this.#answers[this.#lists[from]];
    }
    return group;
  }

  /** The weighted impurity of both sides, negated, and less a term that no split changes. */
  #purity({ weight, sums }: Group, below: Float64Array, weightBelow: number): number {
    if (this.#isEntropy) {
      let total = -timesLog(weightBelow) - timesLog(weight - weightBelow);
      for (let c = 0; c < sums.length; c++) total += timesLog(below[c]) + timesLog(sums[c] - below[c]);
      return total;
    }
    let squaresBelow = 0;
    let squaresAbove = 0;
    for (let c = 0; c < sums.length; c++) {
      squaresBelow += below[c] * below[c];
      squaresAbove += (sums[c] - below[c]) * (sums[c] - below[c]);
    }
    return (weightBelow > 0 ? squaresBelow / weightBelow : 0) + squaresAbove / (weight - weightBelow);
  }
}

/** Weights are mostly whole, and a logarithm is slow. */
const TIMES_LOG = Float64Array.from({ length: 2048 }, (_, count) =>
  count > 0 ? count * Math.log(count) : 0,
);

function timesLog(weight: number): number {
  const whole = weight | 0;
  if (whole === weight && whole < TIMES_LOG.length) return TIMES_LOG[whole];
  return weight > 0 ? weight * Math.log(weight) : 0;
}
