import type { Estimate } from "../evaluation/block-interval.ts";

export interface Scores {
  /** For classes only, as is `accuracy`. */
  balancedAccuracy?: number;
  accuracy?: number;
  /** For events only. */
  averagePrecision?: number;
  /** For scores only: the root mean square error. */
  error?: number;
  /** For scores only: how much of the squared error of predicting the mean is gone. Below 0, it is worse. */
  explained?: number;
}

export type Metric = "balancedAccuracy" | "averagePrecision" | "explained";

/** One seed's scores after some training labels. */
export interface Measurement extends Scores {
  labels: number;
  /** For events only: the distinct events among the labels. */
  found?: number;
}

/** The mean over seeds. `low` and `high` bound a 95% interval of the mean balanced accuracy, or of `explained`. */
export interface CurvePoint extends Measurement {
  low: number;
  high: number;
  averagePrecisionLow?: number;
  averagePrecisionHigh?: number;
}

/** What a strategy saves against random picks in reaching the level, with 95% intervals over seeds. */
export interface Saving {
  /** Whether the whole interval lies above zero, for classes that can be learnt at all. */
  shown: boolean;
  /** Of the labels that random picks need. Understated where those never reach the level. */
  share: Estimate;
  /** Counting the test answers that a live project mixes in. */
  answers: Estimate;
  /** In the currency of the hourly rate. */
  worth: Estimate;
}

export interface Run {
  strategy: string;
  model: string;
  curve: CurvePoint[];
  /** Null where no level was given and random picks were not run. */
  level: number | null;
  /** From where the mean curve stays at or above the level; null if it never does. */
  labelsToLevel: number | null;
  /** Null for random picks, without them, with one seed, or where the level is never reached. */
  saving: Saving | null;
}

/** A model trained on every answer of the pool, without noise. */
export interface Ceiling extends Scores {
  model: string;
  /** A 95% interval of its balanced accuracy, or of `explained`, from resampling blocks of the test period. */
  low: number;
  high: number;
}

/** Plain JSON. */
export interface SimulationResult {
  /** The score that levels and savings refer to. */
  metric: Metric;
  classNames: string[];
  trainingSamples: number;
  testSamples: number;
  runs: Run[];
  /** Always answering the commonest class of the pool, or its mean score. */
  majority: Scores;
  everything: Ceiling[];
  /** Caveats, as sentences. */
  notes: string[];
}
