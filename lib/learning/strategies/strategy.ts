import type { Examples } from "../examples.ts";
import type { Matrix } from "../matrix.ts";
import type { Classifier } from "../models/model.ts";
import type { Named } from "../named.ts";
import type { Random } from "../random.ts";
import type { Reason } from "../reasons.ts";

export interface Choice {
  row: number;
  reason: Reason;
}

/** What a strategy knows in one round. */
export interface Evidence {
  examples: Examples;
  /** Each example's position, which tells it apart from one round to the next. */
  labelled: readonly number[];
  /** How many samples are labelled, handed out or skipped. */
  asked: number;
  classifier: Classifier;
  /** Fits the same kind of model on other examples. */
  refit(examples: Examples): Classifier;
  random: Random;
}

/** Names the next sample of a batch. `open` is 1 for each row that may be picked, and there is at least one. */
export type Picker = (open: Uint8Array) => Choice;

export interface Strategy extends Named {
  /** Called once for a pool, so that work can be kept between rounds. The result is called once a round. */
  attach(pool: Matrix): (evidence: Evidence) => Picker;
}

/** Multiples of the golden ratio: an order of the rows that leaps about the pool. */
function scattered(row: number): number {
  return Math.imul(row + 1, 0x9e3779b9);
}

/** The open row with the highest score. A tree or a rule ties whole regions, so a tie must not favour early rows. */
export function bestOpenRow(scores: Float32Array, open: Uint8Array): number {
  let best = open.indexOf(1);
  let bestScore = scores[best];
  for (let row = best + 1; row < scores.length; row++) {
    if (
      scores[row] >= bestScore &&
      open[row] === 1 &&
      (scores[row] > bestScore || scattered(row) > scattered(best))
    ) {
      best = row;
      bestScore = scores[row];
    }
  }
  return best;
}
