import { argmaxOfRow, rowOf, type Matrix } from "../matrix.ts";
import type { Reason } from "../reasons.ts";
import { amongShortlist } from "./shortlist.ts";
import { bestOpenRow, type Evidence, type Picker, type Strategy } from "./strategy.ts";

/** For a strategy that runs the model over its candidates, which are the whole pool if the model can afford it. */
export function withinMeans(
  pickerFor: (candidates: Matrix, evidence: Evidence) => Picker,
): Strategy["attach"] {
  return (pool) => (evidence) => {
    const { affordableRows = Infinity } = evidence.classifier;
    if (pool.rows <= affordableRows) return pickerFor(pool, evidence);
    return amongShortlist(pool, affordableRows, evidence.random, (candidates) =>
      pickerFor(candidates, evidence),
    );
  };
}

export function highestFirst(scores: Float32Array, reasonFor: (row: number) => Reason): Picker {
  return (open) => {
    const row = bestOpenRow(scores, open);
    return { row, reason: reasonFor(row) };
  };
}

/** For a strategy that scores a sample by its class probabilities, and perhaps its features. */
export function byChances(
  score: (chances: Matrix, candidates: Matrix) => Float32Array,
  reasonFor: (chances: Matrix, row: number) => Reason,
): Strategy["attach"] {
  return withinMeans((candidates, { classifier }) => {
    const chances = classifier.predict(candidates);
    return highestFirst(score(chances, candidates), (row) => reasonFor(chances, row));
  });
}

export function closeCall(chances: Matrix, row: number): Reason {
  const byClass = rowOf(chances, row);
  const [first, second] = [...byClass.keys()].sort((a, b) => byClass[b] - byClass[a]);
  return { kind: "close-call", classes: [first, second] };
}

export function unsure(chances: Matrix, row: number): Reason {
  return { kind: "unsure", classes: [argmaxOfRow(chances, row)] };
}
