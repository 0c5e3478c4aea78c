import { UserError } from "#lib/errors.ts";
import { findNamed, type Named } from "#lib/learning/named.ts";
import { chooseModel } from "#lib/learning/models/registry.ts";
import { chooseStrategy } from "#lib/learning/strategies/registry.ts";
import type { Matrix } from "#lib/learning/matrix.ts";
import type { FittedPipeline } from "#lib/learning/pipeline/pipeline.ts";
import { seededRandom } from "#lib/learning/random.ts";
import type { Mark, Reason } from "#lib/learning/reasons.ts";
import { createRound } from "#lib/learning/round.ts";
import type { Source } from "#lib/market/source.ts";
import { tasks } from "./registry.ts";
import { encodeInOrder, learnerOver, type EncodedLabels } from "./window-rounds.ts";
import { featureSetFor, targetOf, WindowSpace, type SpaceSettings } from "./window-space.ts";
import type { LabelledWindow, Window, Windows } from "./windows.ts";

export { featureSetFor } from "./window-space.ts";

export interface LearnerSettings extends SpaceSettings {
  model: string;
  strategy: string;
}

export interface SampleModel {
  /** Class probabilities, a row for each window. For scores there is one column: the value. */
  predict(windows: Windows): Matrix;
  /** For text: the words that moved it towards a class, or away. */
  mark?(window: Window, classIndex: number): Mark[];
}

/** One of the usual models, on a feature set. */
export interface WindowModel extends SampleModel {
  space: WindowSpace;
  fitted: FittedPipeline;
}

/** For what looks inside a model. */
export function asWindowModel(model: SampleModel): WindowModel {
  if ("space" in model) return model as WindowModel;
  throw new UserError("invalid", "This project's model reads no feature set, so it cannot be opened up.");
}

function windowModel(space: WindowSpace, fitted: FittedPipeline): WindowModel {
  return { space, fitted, predict: (windows) => space.predict(fitted, windows) };
}

export interface WindowLearner {
  round(input: {
    labels: readonly LabelledWindow[];
    /** Handed out, skipped or unsure: never picked, and spaced from. */
    taken: readonly Window[];
    batchSize: number;
    seed: number;
  }): { picks: { window: Window; reason: Reason }[]; model: SampleModel };
}

/** How a task gets from labelled windows to a model and the next batch. */
export interface Learning {
  /** Its own models, which take no settings and no feature set. Without them it offers the usual ones. */
  models?: readonly Named[];
  /** A model that errs differently from the default one, and so helps to doubt a label. */
  rival: string;
  /** Refuses settings that it cannot follow. */
  check(settings: Pick<LearnerSettings, "task" | "model" | "modelSettings" | "strategy" | "features">): void;
  fit(...input: Parameters<typeof fitWindowModel>): SampleModel;
  createLearner(...input: Parameters<typeof createWindowLearner>): WindowLearner;
}

const onFeatures: Learning = {
  rival: "forest",
  check({ task, model, modelSettings, strategy, features }) {
    chooseStrategy(strategy, targetOf(task));
    chooseModel(model, targetOf(task), modelSettings);
    if (features !== "default") findNamed(tasks[task].featureSets, features, "feature set");
    featureSetFor({ task, features, model });
  },
  fit: fitWindowModel,
  createLearner: createWindowLearner,
};

export function learningOf(task: LearnerSettings["task"]): Learning {
  return tasks[task].learning ?? onFeatures;
}

/** Scaling and class shares come only from `reference`, and nothing after a window's last candle is read. */
export function fitWindowModel(
  sources: readonly Source[],
  settings: LearnerSettings,
  labels: readonly LabelledWindow[],
  reference: Windows,
  seed: number,
): WindowModel {
  const space = new WindowSpace(sources, settings, reference);
  const { examples } = encodeLabels(space, labels, settings);
  const classifier = space.modelNamed(settings.model).fit(examples, space.reference, seededRandom(seed));
  return windowModel(space, classifier);
}

/** Computes the pool's features once. A round's model is what `fitWindowModel` makes of the same labels. */
export function createWindowLearner(
  sources: readonly Source[],
  settings: LearnerSettings,
  pool: Windows,
): WindowLearner {
  const space = new WindowSpace(sources, settings, pool);
  const round = createRound(
    space.createPool(),
    space.modelNamed(settings.model),
    space.strategyNamed(settings.strategy),
  );
  return learnerOver(
    pool,
    round,
    (labels) => encodeLabels(space, labels, settings),
    (classifier) => windowModel(space, classifier),
  );
}

function encodeLabels(
  space: WindowSpace,
  labels: readonly LabelledWindow[],
  settings: LearnerSettings,
): EncodedLabels {
  const { examples, labelled } = encodeInOrder(labels, (windows) => space.encode(windows), settings);
  return { examples: { ...examples, ...space.hints }, labelled };
}
