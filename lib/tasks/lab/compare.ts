import type { Estimate } from "#lib/learning/evaluation/block-interval.ts";
import { seededRandom } from "#lib/learning/random.ts";
import { reviseFitting, Fitting } from "#lib/schemas/fitting.ts";
import type { ComparisonRequest } from "#lib/schemas/lab.ts";
import type { Span } from "#lib/schemas/labels.ts";
import type { Dataset } from "../dataset.ts";
import { answersFor } from "./answers.ts";
import { contenderOf } from "./contender.ts";
import { walkForwardFolds, type DatedLabel } from "./folds.ts";
import { chosenForecasts, runNested, shuffleAnswers } from "./nested.ts";
import { verdictOf, type Verdict } from "./verdict.ts";
import {
  calibrationOf,
  classYardstick,
  scoreYardstick,
  type Calibration,
  type Forecast,
  type Yardstick,
} from "./yardsticks.ts";

export interface Standing extends Estimate {
  byFold: number[];
  calibration: Calibration;
}

export interface Comparison {
  request: Omit<ComparisonRequest, "variants"> & { variants: Fitting[] };
  metric: Yardstick["metric"];
  labels: number;
  baseline: number;
  /** Choosing a variant for each fold from the folds before it. Only this is free of selection bias. */
  nested: Standing;
  variants: Standing[];
  /** The variant that did best over all folds. */
  favourite: number;
  folds: (Span & { training: number; purged: number; test: number; baseline: number; chosen: number })[];
  /** `p` is the share of runs, this one among them, that did at least as well as this one. */
  shuffled: { values: number[]; p: number } | null;
  /** Different ones on this project, these included. */
  tried: { comparisons: number; variants: number };
  verdict: Verdict;
}

type SetUp = Comparison["request"];

/** `earlier` are the comparisons already run on the project. Each different one raises the bar for an edge. */
export function compareModels(
  dataset: Dataset,
  given: ComparisonRequest,
  earlier: readonly SetUp[] = [],
  onProgress?: (share: number) => void,
): Comparison {
  const { project } = dataset;
  const variants = given.variants.map((changes) => Fitting.parse(reviseFitting(project.settings, changes)));
  const request = { ...given, variants };
  const { labels, overrides } = answersFor(dataset, request.answers);
  const { task, classCount } = { ...dataset.learnerSettings(), ...overrides };
  const yardstick = task === "score" ? scoreYardstick : classYardstick(classCount);

  let fits = 0;
  const onFit = (): void =>
    onProgress?.(fits++ / (variants.length * (request.folds + 1) * (request.shuffles + 1)));
  const contenders = variants.map((variant) => contenderOf(dataset, variant, overrides, onFit));
  const folds = walkForwardFolds(labels, request);
  const run = runNested(folds, contenders, yardstick);
  const forecasts = chosenForecasts(run);

  const measureOn = (others: DatedLabel[]): Forecast[] =>
    chosenForecasts(runNested(walkForwardFolds(others, request), contenders, yardstick));
  // Shuffling changes the baseline too, so runs are compared by their lead over it.
  const lead = (some: Forecast[]): number => yardstick.measure(some) - yardstick.baseline(some);
  const baseline = yardstick.baseline(forecasts);
  const leads = Array.from({ length: request.shuffles }, (_, index) =>
    lead(measureOn(shuffleAnswers(labels, seededRandom(project.seed, index)))),
  );
  const asGood = leads.filter((other) => yardstick.direction * (other - lead(forecasts)) >= 0).length;

  const standingOf = (byFold: Forecast[][]): Standing => ({
    ...yardstick.estimate(byFold.flat()),
    byFold: byFold.map((fold) => yardstick.measure(fold)),
    calibration: calibrationOf(byFold.flat()),
  });
  const findings = {
    request,
    metric: yardstick.metric,
    labels: labels.length,
    baseline,
    nested: standingOf(run.chosen.map((variant, fold) => run.forecasts[variant][fold])),
    variants: run.forecasts.map(standingOf),
    favourite: run.favourite,
    folds: folds.slice(1).map(({ training, purged, test, opens }, fold) => ({
      start: opens,
      end: Math.max(...test.map(({ end }) => end)),
      training: training.length,
      purged,
      test: test.length,
      baseline: yardstick.baseline(run.forecasts[0][fold]),
      chosen: run.chosen[fold],
    })),
    shuffled:
      leads.length > 0
        ? { values: leads.map((other) => baseline + other), p: (asGood + 1) / (leads.length + 1) }
        : null,
    tried: countTried([...earlier, request]),
  };
  const blocks = new Set(forecasts.map(({ block }) => block)).size;
  const verdict = verdictOf({
    ...findings.nested,
    baseline,
    direction: yardstick.direction,
    blocks,
    comparisons: findings.tried.comparisons,
    shuffledP: findings.shuffled?.p,
  });
  return { ...findings, verdict };
}

/** Running the same again, or adding the shuffled test to it, is no new try. */
function countTried(setUps: readonly SetUp[]): Comparison["tried"] {
  const distinct = (values: unknown[]): number => new Set(values.map((value) => JSON.stringify(value))).size;
  return {
    comparisons: distinct(
      setUps.map(({ answers, variants, folds, scheme }) => [answers, variants, folds, scheme]),
    ),
    variants: distinct(setUps.flatMap(({ variants }) => variants)),
  };
}
