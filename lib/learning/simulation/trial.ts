import type { Examples } from "../examples.ts";
import { selectRows } from "../matrix.ts";
import { randomIndex, seededRandom } from "../random.ts";
import type { Round } from "../round.ts";
import type { Experiment, Plan } from "./experiment.ts";
import { measuresOf } from "./measures.ts";
import type { Measurement } from "./result.ts";

export function examplesAt(
  { pool, answers, values, classNames, hints }: Experiment,
  rows: readonly number[],
): Examples {
  return {
    features: selectRows(pool.features, rows),
    classes: Int32Array.from(rows, (row) => answers[row]),
    values: values && Float32Array.from(rows, (row) => values[row]),
    weights: new Float32Array(rows.length).fill(1),
    classCount: classNames.length,
    ...hints,
  };
}

/** The same mistakes for every strategy that shares the seed. */
function withMistakes(experiment: Experiment, noise: number, seed: number): Experiment {
  const { answers, values, classNames } = experiment;
  const random = seededRandom(seed, answers.length, classNames.length);
  const otherClass = (answer: number): number =>
    (answer + 1 + randomIndex(classNames.length - 1, random)) % classNames.length;
  return {
    ...experiment,
    answers: answers.map((answer) => (random() < noise ? otherClass(answer) : answer)),
    values: values?.map((value) => (random() < noise ? values[randomIndex(values.length, random)] : value)),
  };
}

/** One analyst's session: yields the test scores after each batch, until the budget or the pool is spent. */
export function* runTrial(
  experiment: Experiment,
  round: Round,
  plan: Plan,
  seed: number,
): Generator<Measurement> {
  const { pool, test, events } = experiment;
  const measures = measuresOf(experiment);
  const answered = withMistakes(experiment, plan.noise, seed);
  const budget = Math.min(plan.budget, pool.features.rows);
  let rows: number[] = [];
  for (;;) {
    const { classifier, batch } = round({
      examples: examplesAt(answered, rows),
      labelled: rows.map((row) => pool.positions[row]),
      taken: [],
      batchSize: Math.min(plan.batch, budget - rows.length),
      seed,
    });
    if (rows.length > 0) {
      const found = events && new Set(rows.map((row) => events[row]).filter((event) => event >= 0)).size;
      const scores = measures.of(classifier.predict(test.features));
      yield { labels: rows.length, ...scores, ...(events && { found }) };
    }
    if (batch.length === 0) return;
    rows = [...rows, ...batch.map(({ row }) => row)].sort((a, b) => a - b);
  }
}
