import type { FeatureSet } from "#lib/features/feature-set.ts";
import { featureSets } from "#lib/features/registry.ts";
import type { Examples } from "#lib/learning/examples.ts";
import { spreadRows, type Matrix } from "#lib/learning/matrix.ts";
import type { Classifier } from "#lib/learning/models/model.ts";
import { models } from "#lib/learning/models/registry.ts";
import { findNamed } from "#lib/learning/named.ts";
import { seededRandom } from "#lib/learning/random.ts";
import type { Reason } from "#lib/learning/reasons.ts";
import { createRound } from "#lib/learning/round.ts";
import { fitScaler } from "#lib/learning/scaling.ts";
import { strategies } from "#lib/learning/strategies/registry.ts";
import type { Market } from "#lib/market/candles.ts";
import { mapFeatures } from "./window-features.ts";
import { packWindows, windowAt, type LabelledWindow, type Window, type Windows } from "./windows.ts";

export interface LearnerSettings {
  task: "regime" | "event";
  window: number;
  features: string;
  model: string;
  strategy: string;
  classCount: number;
  /** `mirror[c]` is the class that `c` becomes when prices are flipped. */
  mirror: readonly number[] | undefined;
}

export interface WindowModel {
  /** Class probabilities, a row for each window. */
  predict(windows: Windows): Matrix;
}

export interface WindowLearner {
  round(input: {
    labels: readonly LabelledWindow[];
    /** Handed out, skipped or unsure: never picked, and spaced from. */
    taken: readonly Window[];
    batchSize: number;
    seed: number;
  }): { picks: { window: Window; reason: Reason }[]; model: WindowModel };
}

const REFERENCE_SIZE = 2000;

/** The feature set that a learner with these settings reads. */
export function featureSetFor({ features }: Pick<LearnerSettings, "task" | "features">): FeatureSet {
  return findNamed(featureSets, features, "feature set");
}

/** Scaling and class shares come only from `reference`, and nothing after a window's last candle is read. */
export function fitWindowModel(
  markets: readonly Market[],
  settings: LearnerSettings,
  labels: readonly LabelledWindow[],
  reference: Windows,
  seed: number,
): WindowModel {
  const space = createSpace(markets, settings, reference);
  const model = findNamed(models, settings.model, "model");
  return space.modelOf(model.fit(space.examplesOf(labels), space.reference, seededRandom(seed)));
}

export function createWindowLearner(
  markets: readonly Market[],
  settings: LearnerSettings,
  pool: Windows,
): WindowLearner {
  const model = findNamed(models, settings.model, "model");
  const strategy = findNamed(strategies, settings.strategy, "strategy");
  const space = createSpace(markets, settings, pool);
  const positions = Float64Array.from(pool.last, (_, row) => positionOf(windowAt(pool, row)));
  const layout = { positions, betweenPicks: settings.window, fromAsked: settings.window / 4 };
  const round = createRound({
    pool: space.encode(pool),
    layout,
    reference: space.reference,
    model,
    strategy,
  });
  return {
    round({ labels, taken, batchSize, seed }) {
      const asked = [...labels, ...taken].map(positionOf);
      const { classifier, batch } = round({ examples: space.examplesOf(labels), asked, batchSize, seed });
      const picks = batch.map(({ row, reason }) => ({ window: windowAt(pool, row), reason }));
      return { picks, model: space.modelOf(classifier) };
    },
  };
}

function positionOf({ market, last }: Window): number {
  return market * 2 ** 32 + last;
}

function createSpace(markets: readonly Market[], settings: LearnerSettings, unlabelled: Windows) {
  const { window, classCount, mirror } = settings;
  const set = featureSetFor(settings);
  const source = { markets, set, window };
  const width = set.names(window).length;
  const signs = set.mirrorSigns?.(window);
  const symmetry = mirror && signs && { signs, classes: mirror };
  const sampled = [...spreadRows(unlabelled.last.length, REFERENCE_SIZE)].map((row) =>
    windowAt(unlabelled, row),
  );
  const raw = mapFeatures(source, packWindows(sampled), width, (features) => features);
  const scale = fitScaler(raw, 4, symmetry?.signs);
  const encode = (windows: Windows): Matrix => mapFeatures(source, windows, width, scale);
  return {
    reference: scale(raw),
    encode,
    examplesOf(unordered: readonly LabelledWindow[]): Examples {
      const labels = unordered.toSorted((a, b) => positionOf(a) - positionOf(b));
      return {
        features: encode(packWindows(labels)),
        classes: Int32Array.from(labels, (label) => label.classIndex),
        weights: Float32Array.from(labels, (label) => label.weight),
        classCount,
        symmetry,
      };
    },
    modelOf: (classifier: Classifier): WindowModel => ({
      predict: (windows) =>
        mapFeatures(source, windows, classCount, (features) => classifier.predict(scale(features))),
    }),
  };
}
