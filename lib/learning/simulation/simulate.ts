import type { Model } from "../models/model.ts";
import { seededRandom } from "../random.ts";
import { createRound } from "../round.ts";
import { labelsToReach, meanCurve, type Trials } from "./curves.ts";
import type { Experiment, Plan } from "./experiment.ts";
import { measuresOf, type Measures } from "./measures.ts";
import type { Ceiling, Metric, Run, SimulationResult } from "./result.ts";
import { levelOf, savingOf } from "./saving.ts";
import { examplesAt, runTrial } from "./trial.ts";

const FEW_TEST_SAMPLES = 10;

/** Runs every strategy with every model over the seeds. `onProgress` gets the share done, and may throw to cancel. */
export function simulate(
  experiment: Experiment,
  plan: Plan,
  onProgress?: (share: number) => void,
): SimulationResult {
  const { pool, answers, test, classNames } = experiment;
  const models = plan.models.map((name) => experiment.modelNamed(name));
  const strategies = plan.strategies.map((name) => experiment.strategyNamed(name));
  const metric: Metric = experiment.values
    ? "explained"
    : experiment.events
      ? "averagePrecision"
      : "balancedAccuracy";
  const measures = measuresOf(experiment);
  const majority = measures.baseline;
  const rounds = Math.ceil(Math.min(plan.budget, answers.length) / plan.batch);
  const steps = models.length * strategies.length * plan.seeds * rounds;
  let done = 0;

  const everything = models.map((model) => scoreCeiling(experiment, measures, model));
  const isLearnable = ({ low }: Ceiling): boolean => low > (majority.balancedAccuracy ?? 0);
  const runs = models.flatMap((model, index) => {
    const trialsByStrategy = strategies.map((strategy): [string, Trials] => {
      const trials = Array.from({ length: plan.seeds }, (_, seed) =>
        Array.from(runTrial(experiment, createRound(pool, model, strategy), plan, seed), (measurement) => {
          onProgress?.(++done / steps);
          return measurement;
        }),
      );
      return [strategy.name, trials];
    });
    return compareRuns(model.name, new Map(trialsByStrategy), metric, plan, isLearnable(everything[index]));
  });

  const notes = everything
    .filter((ceiling) => !isLearnable(ceiling))
    .map(
      ({ model }) =>
        `Trained on every answer, the ${model} model is not clearly better than always answering the ${experiment.values ? "mean" : "commonest class"}, so no strategy can save labels here.`,
    );
  if (!experiment.values) notes.push(...scarceClassNotes(experiment));
  const sizes = { trainingSamples: answers.length, testSamples: test.classes.length };
  return { metric, classNames, ...sizes, runs, majority, everything, notes };
}

function compareRuns(
  model: string,
  trialsByStrategy: Map<string, Trials>,
  metric: Metric,
  plan: Plan,
  learnable: boolean,
): Run[] {
  const randomTrials = trialsByStrategy.get("random");
  const level = randomTrials ? levelOf(meanCurve(randomTrials), metric, plan) : (plan.level ?? null);
  return Array.from(trialsByStrategy, ([strategy, trials]) => {
    const curve = meanCurve(trials);
    const labelsToLevel = level === null ? null : labelsToReach(curve, metric, level);
    const comparable = randomTrials && trials !== randomTrials && plan.seeds > 1 && labelsToLevel !== null;
    const saving = comparable ? savingOf(trials, randomTrials, metric, plan) : null;
    if (saving) saving.shown &&= learnable;
    return { strategy, model, curve, level, labelsToLevel, saving };
  });
}

/** Each class counts alike in balanced accuracy, so a few windows can sway it. */
function scarceClassNotes({ classNames, test }: Experiment): string[] {
  return classNames.flatMap((name, index) => {
    const count = test.classes.filter((actual) => actual === index).length;
    return count > 0 && count < FEW_TEST_SAMPLES
      ? [
          `The class "${name}" has only ${count} of the test samples, so its part of the score is mostly luck.`,
        ]
      : [];
  });
}

function scoreCeiling(experiment: Experiment, measures: Measures, model: Model): Ceiling {
  const { pool, answers, test } = experiment;
  const examples = examplesAt(experiment, [...answers.keys()]);
  const predictions = model.fit(examples, pool.reference, seededRandom(0)).predict(test.features);
  return { model: model.name, ...measures.of(predictions), ...measures.interval(predictions) };
}
