import { averagePrecision } from "../evaluation/average-precision.ts";
import { balancedAccuracyEstimate } from "../evaluation/block-interval.ts";
import { balancedAccuracy, confusionMatrix, sum } from "../evaluation/confusion.ts";
import { errorEstimate, rootMeanSquare } from "../evaluation/score-error.ts";
import { argmaxOfRow, createMatrix, type Matrix } from "../matrix.ts";
import type { Experiment } from "./experiment.ts";
import type { Scores } from "./result.ts";

/** How predictions for an experiment's test samples are judged. */
export interface Measures {
  /** What a model that reads no features does best to answer. */
  baseline: Scores;
  of(predictions: Matrix): Scores;
  /** See `Ceiling`. */
  interval(predictions: Matrix): { low: number; high: number };
}

export function measuresOf(experiment: Experiment): Measures {
  const { values, test } = experiment;
  return values && test.values ? forScores(values, test.values, test.blocks) : forClasses(experiment);
}

function forClasses({ answers, classNames, test, events }: Experiment): Measures {
  function of(chances: Matrix): Scores {
    const { rows, columns, values } = chances;
    const predicted = test.classes.map((_, row) => argmaxOfRow(chances, row));
    const confusion = confusionMatrix(test.classes, predicted, columns);
    const scores = {
      balancedAccuracy: balancedAccuracy(confusion),
      accuracy: sum(confusion.map((row, index) => row[index])) / rows,
    };
    if (!events) return scores;
    const eventChances = new Float32Array(rows).map((_, row) => 1 - values[row * columns]);
    return { ...scores, averagePrecision: averagePrecision((row) => test.classes[row] > 0, eventChances) };
  }

  const counts = createMatrix(1, classNames.length);
  for (const answer of answers) counts.values[answer]++;
  const commonest = argmaxOfRow(counts, 0);
  const always = createMatrix(test.classes.length, counts.columns);
  for (let row = 0; row < always.rows; row++) always.values[row * always.columns + commonest] = 1;
  return {
    baseline: of(always),
    of,
    interval(chances) {
      const outcomes = Array.from(test.classes, (actual, row) => ({
        actual,
        predicted: argmaxOfRow(chances, row),
        block: test.blocks[row],
      }));
      const { low, high } = balancedAccuracyEstimate(outcomes, chances.columns);
      return { low, high };
    },
  };
}

function forScores(training: Float32Array, actual: Float32Array, blocks: Int32Array): Measures {
  const mean = sum([...training]) / training.length;
  const meanError = rootMeanSquare(Array.from(actual, (value) => value - mean));
  const explained = (error: number): number => 1 - (error / meanError) ** 2;
  const misses = ({ values }: Matrix): number[] => Array.from(actual, (value, row) => value - values[row]);
  return {
    baseline: { explained: 0, error: meanError },
    of(predictions) {
      const error = rootMeanSquare(misses(predictions));
      return { explained: explained(error), error };
    },
    interval(predictions) {
      const { low, high } = errorEstimate(misses(predictions), [...blocks]);
      return { low: explained(high), high: explained(low) };
    },
  };
}
