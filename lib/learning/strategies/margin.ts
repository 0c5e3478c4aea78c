import { rowOf, type Matrix } from "../matrix.ts";
import type { Reason } from "../reasons.ts";
import { bestOpenRow, type Strategy } from "./strategy.ts";

/** How close the two likeliest classes are: 1 for a tie, 0 for certainty. Scheffer et al., 2001. */
export function marginScores({ rows, columns, values }: Matrix): Float32Array {
  const scores = new Float32Array(rows);
  for (let row = 0; row < rows; row++) {
    let first = 0;
    let second = 0;
    for (let i = row * columns; i < (row + 1) * columns; i++) {
      second = Math.max(second, Math.min(first, values[i]));
      first = Math.max(first, values[i]);
    }
    scores[row] = 1 - (first - second);
  }
  return scores;
}

export function closeCall(chances: Matrix, row: number): Reason {
  const byClass = rowOf(chances, row);
  const [first, second] = [...byClass.keys()].sort((a, b) => byClass[b] - byClass[a]);
  return { kind: "close-call", classes: [first, second] };
}

export const margin: Strategy = {
  name: "margin",
  summary: "Asks where the two likeliest classes are closest.",
  attach:
    (pool) =>
    ({ classifier }) => {
      const chances = classifier.predict(pool);
      const scores = marginScores(chances);
      return (open) => {
        const row = bestOpenRow(scores, open);
        return { row, reason: closeCall(chances, row) };
      };
    },
};
