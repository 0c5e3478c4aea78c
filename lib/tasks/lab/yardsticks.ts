import {
  balancedAccuracyEstimate,
  exponential,
  withInterval,
  type Estimate,
} from "#lib/learning/evaluation/block-interval.ts";
import { balancedAccuracy, confusionMatrix, sum } from "#lib/learning/evaluation/confusion.ts";
import { rootMeanSquare } from "#lib/learning/evaluation/score-error.ts";
import { argmaxOfRow, rowOf, type Matrix } from "#lib/learning/matrix.ts";
import { seededRandom } from "#lib/learning/random.ts";
import type { DatedLabel } from "./folds.ts";

const DRAWS = 400;
const MOST_BINS = 10;
const FEWEST_IN_BIN = 15;

/** What a model made of one test label. */
export interface Forecast {
  label: DatedLabel;
  block: number;
  /** A class's index, or a score. */
  predicted: number;
  /** What calibration sets side by side: confidence and being right, or the predicted and the given score. */
  claimed: number;
  observed: number;
  /** The mean score of the fold's training labels. */
  mean: number;
}

/** How forecasts are judged, for classes or for scores. */
export interface Yardstick {
  metric: "balancedAccuracy" | "error";
  read(outputs: Matrix, row: number, label: DatedLabel): Pick<Forecast, "predicted" | "claimed" | "observed">;
  measure(forecasts: readonly Forecast[]): number;
  /** The measure without a model. */
  baseline(forecasts: readonly Forecast[]): number;
  estimate(forecasts: readonly Forecast[]): Estimate;
  /** 1 where more is better, and -1 where less is. */
  direction: 1 | -1;
}

export function classYardstick(classCount: number): Yardstick {
  return {
    metric: "balancedAccuracy",
    direction: 1,
    read(outputs, row, { classIndex }) {
      const predicted = argmaxOfRow(outputs, row);
      return {
        predicted,
        claimed: rowOf(outputs, row)[predicted],
        observed: Number(predicted === classIndex),
      };
    },
    measure: (forecasts) =>
      balancedAccuracy(
        confusionMatrix(
          forecasts.map(({ label }) => label.classIndex),
          forecasts.map(({ predicted }) => predicted),
          classCount,
        ),
      ),
    baseline: (forecasts) => 1 / new Set(forecasts.map(({ label }) => label.classIndex)).size,
    estimate: (forecasts) =>
      balancedAccuracyEstimate(
        forecasts.map(({ label, predicted, block }) => ({ actual: label.classIndex, predicted, block })),
        classCount,
      ),
  };
}

function errorsOf(forecasts: readonly Forecast[], guess: "predicted" | "mean"): number[] {
  return forecasts.map((forecast) => forecast[guess] - forecast.observed);
}

/** Root mean squared error, against that of predicting the training mean. */
export const scoreYardstick: Yardstick = {
  metric: "error",
  direction: -1,
  read: ({ values }, row, { value = 0 }) => ({
    predicted: values[row],
    claimed: values[row],
    observed: value,
  }),
  measure: (forecasts) => rootMeanSquare(errorsOf(forecasts, "predicted")),
  baseline: (forecasts) => rootMeanSquare(errorsOf(forecasts, "mean")),

  /** Resamples the ratio of the two errors, which a turbulent block raises together. */
  estimate(forecasts) {
    const blocks = [...Map.groupBy(forecasts, ({ block }) => block).values()];
    const [own, plain] = (["predicted", "mean"] as const).map((guess) =>
      blocks.map((block) => sum(errorsOf(block, guess).map((error) => error ** 2))),
    );
    const [random, baseline] = [seededRandom(forecasts.length), this.baseline(forecasts)];
    const draws = Array.from({ length: DRAWS }, () => {
      const weights = blocks.map(() => exponential(random));
      const total = (errors: number[]): number => sum(errors.map((error, b) => weights[b] * error));
      return baseline * Math.sqrt(total(own) / total(plain));
    });
    return withInterval(this.measure(forecasts), draws);
  },
};

export interface Calibration {
  bins: { claimed: number; observed: number }[];
  /** The mean distance between the two. */
  gap: number;
}

/** Bins of equal counts, in order of what the model claimed. */
export function calibrationOf(forecasts: readonly Forecast[]): Calibration {
  const count = Math.max(1, Math.min(MOST_BINS, Math.floor(forecasts.length / FEWEST_IN_BIN)));
  const ordered = forecasts.toSorted((a, b) => a.claimed - b.claimed);
  const groups = Map.groupBy(ordered, (_, rank) => Math.floor((rank * count) / ordered.length));
  const bins = Array.from(groups.values(), (group) => ({
    claimed: sum(group.map(({ claimed }) => claimed)) / group.length,
    observed: sum(group.map(({ observed }) => observed)) / group.length,
  }));
  return { bins, gap: sum(bins.map(({ claimed, observed }) => Math.abs(claimed - observed))) / count };
}
