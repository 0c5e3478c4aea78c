import { selectBatch, type Layout } from "./batch.ts";
import type { Examples } from "./examples.ts";
import type { Matrix } from "./matrix.ts";
import type { Classifier, Model } from "./models/model.ts";
import { seededRandom } from "./random.ts";
import type { Choice, Strategy } from "./strategies/strategy.ts";

export interface RoundInput {
  examples: Examples;
  /** The positions of samples that are labelled, skipped or handed out. */
  asked: readonly number[];
  batchSize: number;
  seed: number;
}

/** Fits on the labels, scores the pool and selects a batch. */
export type Round = (input: RoundInput) => { classifier: Classifier; batch: Choice[] };

export interface RoundSetup {
  pool: Matrix;
  layout: Layout;
  /** A sample of the pool, for class shares. */
  reference: Matrix;
  model: Model;
  strategy: Strategy;
}

export function createRound({ pool, layout, reference, model, strategy }: RoundSetup): Round {
  const pickerFor = strategy.attach(pool);
  return ({ examples, asked, batchSize, seed }) => {
    const classifier = model.fit(examples, reference, seededRandom(seed));
    if (batchSize === 0) return { classifier, batch: [] };
    // Counting the labels gives each round its own draws, even where the caller keeps one seed.
    const random = seededRandom(seed, asked.length);
    const refit = (others: Examples): Classifier => model.fit(others, reference, random);
    const pick = pickerFor({ examples, classifier, refit, random });
    return { classifier, batch: selectBatch(pick, layout, asked, batchSize) };
  };
}
