// What the advice to stop gives up, and how often the likely gain from 50 more labels comes true.
// node bench/upkeep/stopping.ts --data DIR
import { balancedAccuracy, confusionMatrix, sum } from "#lib/learning/evaluation/confusion.ts";
import { outlookOf } from "#lib/learning/evaluation/stopping.ts";
import { guessesOf } from "#lib/tasks/predictions.ts";
import { packWindows } from "#lib/tasks/windows.ts";
import { labelling, truthsMatching } from "./truths.ts";

const SEEDS = [0, 1, 2];
/** In batches of ten. */
const [STEPS, REACH] = [50, 5];

const mean = (values: number[], digits = 1): number => Number((sum(values) / values.length).toFixed(digits));
const rows: Record<string, unknown> = {};
for await (const truth of truthsMatching(/trend|swing/)) {
  const actual = truth.test.map(({ classIndex }) => classIndex);
  const runs = SEEDS.map((seed) => {
    const given = labelling(truth, seed)
      .take(STEPS + 1)
      .map(({ model }) => guessesOf(model, packWindows(truth.test)).map(({ classIndex }) => classIndex))
      .toArray();
    const scores = given.map((classes) =>
      balancedAccuracy(confusionMatrix(actual, classes, truth.settings.classCount)),
    );
    const steps = [...given.keys()]
      .slice(REACH + 1)
      .map((step) => ({ step, ...outlookOf(given[step - REACH], given[step]) }));
    const stop = steps.find(({ settled }) => settled)?.step;
    const hits = steps.slice(0, -REACH).map(({ step, gain }) => {
      const gained = scores[step + REACH] - scores[step];
      return gain.low <= gained && gained <= gain.high ? 100 : 0;
    });
    return { stop, givenUp: 100 * (scores[STEPS] - scores[stop ?? STEPS]), hits };
  });
  const stopped = runs.filter(({ stop }) => stop !== undefined);
  rows[truth.name] = {
    "runs advised to stop": `${stopped.length} of ${runs.length}`,
    "at labels": mean(
      stopped.map(({ stop = 0 }) => 10 * stop),
      0,
    ),
    "points given up against 500": mean(stopped.map(({ givenUp }) => givenUp)),
    "gain in range, %": mean(
      runs.flatMap(({ hits }) => hits),
      0,
    ),
  };
}
console.table(rows);
