import { sum } from "../evaluation/confusion.ts";
import type { Examples } from "../examples.ts";
import { columnsOf } from "../matrix.ts";
import { centred, dot, targetsOf } from "./columns.ts";

const MOST_BINS = 8;
const LABELS_A_CELL = 5;
/** The normal quantile at 95%. */
const SIGNIFICANT = 1.645;

export function squaredCorrelation(a: Float64Array, b: Float64Array): number {
  return dot(a, b) ** 2 / (dot(a, a) * dot(b, b)) || 0;
}

/** The share of each feature's variance that the labels explain: r² for scores, and η² for classes. */
export function explainedShares(examples: Examples): number[] {
  const { features, weights, values } = examples;
  const total = sum([...weights]);
  const targets = targetsOf(examples).map((target) => ({
    column: centred(target, weights),
    // Turns a feature's r² with one class into that class's part of η².
    factor: values ? 1 : 1 - sum(Array.from(weights, (weight, row) => weight * target[row])) / total,
  }));
  return columnsOf(features).map((raw) => {
    const feature = centred(raw, weights);
    return sum(targets.map(({ column, factor }) => factor * squaredCorrelation(feature, column)));
  });
}

/** Whether explaining that share passes an F test at 5%, by the normal approximation of Paulson, 1942. */
export function isSignificant(share: number, { classes, values }: Examples): boolean {
  const between = values ? 1 : new Set(classes).size - 1;
  const within = classes.length - between - 1;
  const root = Math.cbrt(share / between / (Math.max(1 - share, Number.EPSILON) / within));
  const [a, b] = [2 / (9 * between), 2 / (9 * within)];
  return ((1 - b) * root - (1 - a)) / Math.sqrt(a + b * root ** 2) > SIGNIFICANT;
}

/** In nats, with features and scores cut into bins of equal counts. */
export function mutualInformation({ features, classes, weights, values, classCount }: Examples): number[] {
  const bins = Math.max(2, Math.min(MOST_BINS, Math.floor(Math.sqrt(features.rows / LABELS_A_CELL))));
  const targets = values ? binned(Float64Array.from(values), bins) : classes;
  const width = values ? bins : classCount;
  const entropy = (cellOf: (row: number) => number): number => {
    const cells = new Float64Array(bins * width);
    weights.forEach((weight, row) => (cells[cellOf(row)] += weight));
    const total = sum([...cells]);
    return -sum(Array.from(cells, (cell) => (cell > 0 ? (cell / total) * Math.log(cell / total) : 0)));
  };
  const ofTargets = entropy((row) => targets[row]);
  return columnsOf(features).map((column) => {
    const bin = binned(column, bins);
    return ofTargets + entropy((row) => bin[row]) - entropy((row) => bin[row] * width + targets[row]);
  });
}

/** Equal values share a bin, and a feature with two values keeps them apart. */
function binned(column: Float64Array, bins: number): Int32Array {
  const sorted = column.toSorted();
  const edges = Array.from(
    { length: bins - 1 },
    (_, i) => sorted[Math.floor(((i + 1) * sorted.length) / bins)],
  );
  return Int32Array.from(
    column,
    (value) => edges.filter((edge) => value >= edge && value > sorted[0]).length,
  );
}
