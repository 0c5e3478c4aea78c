import type { Examples } from "../examples.ts";
import type { Matrix } from "../matrix.ts";
import type { Named } from "../named.ts";
import type { Random } from "../random.ts";

export interface Classifier {
  /** Class probabilities, a row for each sample. */
  predict(features: Matrix): Matrix;
  /** How many samples it can score while the analyst answers one. In a larger pool it scores a shortlist. */
  affordableRows?: number;
}

export interface Model extends Named {
  /** Works with no examples, and with classes that have none. `reference` is a sample of the unlabelled pool. */
  fit(examples: Examples, reference: Matrix, random: Random): Classifier;
}
