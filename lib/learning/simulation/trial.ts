import { averagePrecision } from "../evaluation/average-precision.ts";
import { balancedAccuracy, confusionMatrix, sum } from "../evaluation/confusion.ts";
import type { Examples } from "../examples.ts";
import { argmaxOfRow, selectRows, type Matrix } from "../matrix.ts";
import { randomIndex, seededRandom } from "../random.ts";
import type { Round } from "../round.ts";
import type { Experiment, Plan } from "./experiment.ts";
import type { Measurement, Scores } from "./result.ts";

export function examplesAt(experiment: Experiment, rows: readonly number[], answers: Int32Array): Examples {
  return {
    features: selectRows(experiment.pool.features, rows),
    classes: Int32Array.from(rows, (row) => answers[row]),
    weights: new Float32Array(rows.length).fill(1),
    classCount: experiment.classNames.length,
    ...experiment.hints,
  };
}

export function scoreChances({ test, events }: Experiment, chances: Matrix): Scores {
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

/** The same mistakes for every strategy that shares the seed. */
function withMistakes({ answers, classNames }: Experiment, noise: number, seed: number): Int32Array {
  const random = seededRandom(seed, answers.length, classNames.length);
  return answers.map((answer) =>
    random() < noise ? (answer + 1 + randomIndex(classNames.length - 1, random)) % classNames.length : answer,
  );
}

/** One analyst's session: yields the test scores after each batch, until the budget or the pool is spent. */
export function* runTrial(
  experiment: Experiment,
  round: Round,
  plan: Plan,
  seed: number,
): Generator<Measurement> {
  const { pool, test, events } = experiment;
  const answers = withMistakes(experiment, plan.noise, seed);
  const budget = Math.min(plan.budget, answers.length);
  let rows: number[] = [];
  for (;;) {
    const { classifier, batch } = round({
      examples: examplesAt(experiment, rows, answers),
      labelled: rows.map((row) => pool.positions[row]),
      taken: [],
      batchSize: Math.min(plan.batch, budget - rows.length),
      seed,
    });
    if (rows.length > 0) {
      const found = events && new Set(rows.map((row) => events[row]).filter((event) => event >= 0)).size;
      const scores = scoreChances(experiment, classifier.predict(test.features));
      yield { labels: rows.length, ...scores, ...(events && { found }) };
    }
    if (batch.length === 0) return;
    rows = [...rows, ...batch.map(({ row }) => row)].sort((a, b) => a - b);
  }
}
