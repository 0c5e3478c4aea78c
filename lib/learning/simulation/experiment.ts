import type { Hints } from "../examples.ts";
import type { Matrix } from "../matrix.ts";
import type { Model } from "../models/model.ts";
import type { Pool } from "../round.ts";
import type { Strategy } from "../strategies/strategy.ts";

/** A pool whose answers are known, and later samples to test on. */
export interface Experiment {
  pool: Pool;
  answers: Int32Array;
  /** For scores only, as in `Examples`. */
  values?: Float32Array;
  classNames: string[];
  hints: Hints;
  test: {
    features: Matrix;
    classes: Int32Array;
    values?: Float32Array;
    /** Samples that share a block of time are not independent. */
    blocks: Int32Array;
  };
  /** Where class 0 means no event: the event that each row of the pool shows, or -1. */
  events?: Int32Array;
  modelNamed(name: string): Model;
  strategyNamed(name: string): Strategy;
}

export interface Plan {
  strategies: readonly string[];
  models: readonly string[];
  budget: number;
  batch: number;
  seeds: number;
  /** The share of training answers replaced by another class, or by another sample's score. */
  noise: number;
  /** The score to reach. Without it, what random picks reach on the whole budget. */
  level?: number;
  hourlyRate: number;
  secondsPerAnswer: number;
}
