import { selectBatch } from "./batch.ts";
import type { Examples } from "./examples.ts";
import type { Matrix } from "./matrix.ts";
import type { Classifier, Model } from "./models/model.ts";
import { seededRandom } from "./random.ts";
import type { Choice, Strategy } from "./strategies/strategy.ts";

export interface Pool {
  features: Matrix;
  /** Where each row lies in time, as ascending whole numbers. */
  positions: Float64Array;
  /** Samples this far apart do not overlap. */
  span: number;
  /** Whether the classes are kinds of event, with class 0 for none. */
  ofEvents: boolean;
  /** A sample of the rows, for class shares. */
  reference: Matrix;
}

export interface RoundInput {
  examples: Examples;
  /** Each example's position. It need not be in the pool. */
  labelled: readonly number[];
  /** The positions of samples that are handed out, skipped or unsure. */
  taken: readonly number[];
  batchSize: number;
  seed: number;
}

/** Fits on the labels, scores the pool and selects a batch. The live queue and simulations both run it. */
export type Round<Fit = Classifier> = (input: RoundInput) => { classifier: Fit; batch: Choice[] };

export function createRound<Fit extends Classifier>(
  pool: Pool,
  model: Model<Fit>,
  strategy: Strategy,
): Round<Fit> {
  const { positions, span, ofEvents, reference } = pool;
  // A rejected candidate rules out only its own last quarter: an event may lie elsewhere in that window.
  const clearance = ofEvents ? span / 4 : span;
  const pickerFor = strategy.attach(pool.features);
  return ({ examples, labelled, taken, batchSize, seed }) => {
    const classifier = model.fit(examples, reference, seededRandom(seed));
    if (batchSize === 0) return { classifier, batch: [] };
    const asked = labelled.length + taken.length;
    const events = ofEvents ? labelled.filter((_, row) => examples.classes[row] > 0) : [];
    // Counting the questions gives each round its own draws, even where the caller keeps one seed.
    const random = seededRandom(seed, asked);
    const refit = (others: Examples): Classifier => model.fit(others, reference, random);
    const pick = pickerFor({ examples, labelled, asked, classifier, refit, random });
    return {
      classifier,
      batch: selectBatch(pick, { positions, span, labelled, taken, events, clearance, size: batchSize }),
    };
  };
}
