import { z } from "zod";
import { UserError } from "#lib/errors.ts";
import type { FeatureSet } from "#lib/features/feature-set.ts";
import { featureSets } from "#lib/features/registry.ts";
import { findNamed } from "#lib/learning/named.ts";
import { closeTime, formatInterval } from "#lib/market/interval.ts";
import { toIso } from "#lib/market/time.ts";
import { Fitting } from "#lib/schemas/fitting.ts";
import { TaskName } from "#lib/schemas/project.ts";
import type { Dataset } from "#lib/tasks/dataset.ts";
import { fitOnEverything } from "#lib/tasks/predictions.ts";
import { stepsOf } from "#lib/tasks/scale.ts";
import { asWindowModel } from "#lib/tasks/window-learner.ts";
import { featureSetFor } from "#lib/tasks/window-space.ts";

/** All that it takes to predict from candles, with no project. */
export const SavedModel = z.object({
  project: z.string(),
  task: TaskName,
  labels: z.int(),
  /** The close of the last candle that the fit could read. */
  fittedUntil: z.iso.datetime(),
  /** For scores, the steps of the scale. */
  classes: z.array(z.object({ name: z.string(), code: z.int() })).min(2),
  window: z.int().positive(),
  intervals: z.array(z.string()),
  features: z.object({ set: z.string(), names: z.array(z.string()) }),
  /** A feature that preselection left out has a factor of 0. */
  scaling: z.object({ centres: z.array(z.number()), factors: z.array(z.number()), limit: z.number() }),
  model: z.object({ name: z.string(), settings: Fitting.shape.modelSettings, parameters: z.unknown() }),
});
export type SavedModel = z.infer<typeof SavedModel>;

export function saveModel(dataset: Dataset): SavedModel {
  const { name, task, classes, window, settings } = dataset.project;
  const labels = dataset.labels();
  const answers = new Set(
    dataset.labelledWindows(labels).map(({ classIndex, value }) => value ?? classIndex),
  );
  if (answers.size < 2) {
    throw new UserError("invalid", "There is no model to save until you have given two different answers.");
  }
  const { space, fitted } = asWindowModel(fitOnEverything(dataset));
  const closes = dataset.markets.map(({ candles, interval }) => closeTime(candles.time.at(-1)!, interval));
  const factors = space.scaling.factors.map((factor, i) => (fitted.kept?.includes(i) === false ? 0 : factor));
  return {
    project: name,
    task,
    labels: labels.length,
    fittedUntil: toIso(Math.max(...closes)),
    classes: classes.map(({ name, code }) => ({ name, code })),
    window,
    intervals: [...new Set(dataset.markets.map(({ interval }) => formatInterval(interval)))],
    features: { set: featureSetFor(dataset.learnerSettings()).name, names: space.featureNames },
    scaling: { ...space.scaling, factors },
    model: { name: settings.model, settings: settings.modelSettings, parameters: fitted.parameters },
  };
}

export function featureSetOf({ features }: SavedModel): FeatureSet {
  return findNamed(featureSets, features.set, "feature set");
}

/** A score is kept within its scale, as it is in the app. */
export function outputRange({ task, classes }: SavedModel): [least: number, most: number] {
  const ends = task === "score" ? stepsOf(classes) : [0, 1];
  return [Math.min(...ends), Math.max(...ends)];
}
