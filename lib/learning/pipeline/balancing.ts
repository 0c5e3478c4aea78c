import type { Fitting } from "#lib/schemas/fitting.ts";
import { sum } from "../evaluation/confusion.ts";
import { selectExamples, type Examples } from "../examples.ts";
import type { Random } from "../random.ts";

/** Gives every class that has labels the same total weight. A class and its mirror count as one. */
export function balanceClasses(examples: Examples, method: Fitting["balancing"], random: Random): Examples {
  if (method === "none") return examples;
  const { classes, weights, classCount, symmetry } = examples;
  const own = new Float64Array(classCount);
  classes.forEach((classIndex, row) => (own[classIndex] += weights[row]));
  const totals = Array.from(own, (total, c) => (total + own[symmetry?.classes[c] ?? c]) / 2);
  const present = totals.filter((total) => total > 0);

  if (method === "weights") {
    const target = sum(present) / present.length;
    return {
      ...examples,
      weights: weights.map((weight, row) => (weight * target) / totals[classes[row]] || 0),
    };
  }
  const target = method === "oversample" ? Math.max(...present) : Math.min(...present);
  // Systematic sampling: each label is due a share of a copy, and takes one whenever its class is due a whole.
  const due = totals.map(() => random());
  const rows: number[] = [];
  classes.forEach((c, row) => {
    for (due[c] += totals[c] > 0 ? target / totals[c] : 0; due[c] >= 1; due[c]--) rows.push(row);
  });
  return selectExamples(examples, rows);
}
