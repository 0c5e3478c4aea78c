import { withMirrorImages, type Examples } from "../examples.ts";
import { between, sortedRows } from "../kernels/sorted-rows.ts";
import type { Matrix } from "../matrix.ts";
import { defineModel } from "./model.ts";
import { wholeNumber, type ValuesOf } from "./settings.ts";
import { chancesByTally, tally, type Tally } from "./tally.ts";

export interface Condition {
  feature: number;
  /** Whether it holds above the threshold, or at and below it. */
  above: boolean;
  threshold: number;
}

export interface Rule extends Tally {
  /** All must hold. */
  conditions: Condition[];
}

/** The first rule that holds decides. */
export interface RuleList {
  rules: Rule[];
  otherwise: Tally;
}

/** A rule's precision leans to the class's share by this part of the labels, which favours broad rules. */
const BREADTH = 0.06;
/** What each condition must add to the precision. */
const LEAST_GAIN = 0.02;

const settings = [
  wholeNumber("rules", "the most rules in the list", 1, 50, 8),
  wholeNumber("conditions", "the most conditions in a rule", 1, 6, 3),
  wholeNumber("support", "the fewest labels that a rule must cover", 1, 1000, 3),
] as const;

function holds({ feature, above, threshold }: Condition, { columns, values }: Matrix, row: number): boolean {
  return values[row * columns + feature] > threshold === above;
}

/** Narrows a rule for one class a condition at a time, by the m-estimate of its precision. Cestnik, 1990. */
function growRule(
  { features, classes, weights }: Examples,
  sorted: Int32Array,
  uncovered: readonly number[],
  target: number,
  limits: ValuesOf<typeof settings>,
): { conditions: Condition[]; rows: readonly number[]; precision: number } {
  const { rows: count, columns, values } = features;
  const hits = weights.map((weight, row) => (classes[row] === target ? weight : 0));
  const total = (of: Float32Array, rows: readonly number[]): number =>
    rows.reduce((sum, row) => sum + of[row], 0);
  const lean = 1 + BREADTH * total(weights, uncovered);
  const share = total(hits, uncovered) / total(weights, uncovered);
  const conditions: Condition[] = [];
  let rows = uncovered;
  let precision = share;

  while (conditions.length < limits.conditions) {
    const isCovered = new Uint8Array(count);
    for (const row of rows) isCovered[row] = 1;
    const [allHits, allWeight] = [total(hits, rows), total(weights, rows)];
    let best: Condition | undefined;
    let bestPrecision = precision + LEAST_GAIN;
    for (let feature = 0; feature < columns; feature++) {
      let [hitsBelow, weightBelow, below, low] = [0, 0, 0, -Infinity];
      for (const row of sorted.subarray(feature * count, (feature + 1) * count)) {
        if (isCovered[row] === 0) continue;
        const high = values[row * columns + feature];
        const under = below < limits.support ? 0 : (hitsBelow + lean * share) / (weightBelow + lean);
        const over =
          rows.length - below < limits.support
            ? 0
            : (allHits - hitsBelow + lean * share) / (allWeight - weightBelow + lean);
        if (below > 0 && low < high && Math.max(under, over) > bestPrecision) {
          bestPrecision = Math.max(under, over);
          best = { feature, above: over > under, threshold: between(low, high) };
        }
        hitsBelow += hits[row];
        weightBelow += weights[row];
        below++;
        low = high;
      }
    }
    if (!best) break;
    conditions.push(best);
    rows = rows.filter((row) => holds(best, features, row));
    precision = bestPrecision;
  }
  return { conditions, rows, precision };
}

/** Separate and conquer: take the most precise rule of any class, set its labels aside, and go on. */
export const indicatorRules = defineModel({
  name: "indicator-rules",
  summary: "A short list of rules, each a few thresholds on classic indicators.",
  predicts: ["classes"],
  features: "indicators",
  settings,
  train(labelled, limits) {
    const examples = withMirrorImages(labelled);
    const sorted = sortedRows(examples.features);
    let uncovered = [...examples.classes.keys()].filter((row) => examples.weights[row] > 0);
    const overall = tally(examples, uncovered);
    const rules: Rule[] = [];
    while (rules.length < limits.rules) {
      const [best] = [...new Set(uncovered.map((row) => examples.classes[row]))]
        .map((target) => growRule(examples, sorted, uncovered, target, limits))
        .filter(({ conditions }) => conditions.length > 0)
        .sort((a, b) => b.precision - a.precision);
      if (!best) break;
      rules.push({ conditions: best.conditions, ...tally(examples, best.rows, overall) });
      uncovered = [...new Set(uncovered).difference(new Set(best.rows))];
    }
    return { rules, otherwise: tally(examples, uncovered, overall) };
  },
  restore: ({ rules, otherwise }: RuleList) => ({
    affordableRows: 200_000,
    predict: (features) =>
      chancesByTally(
        features.rows,
        otherwise.chances.length,
        (row) =>
          rules.find(({ conditions }) => conditions.every((one) => holds(one, features, row))) ?? otherwise,
      ),
  }),
});
