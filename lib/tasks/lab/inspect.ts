import { UserError } from "#lib/errors.ts";
import { contributions, reliances } from "#lib/learning/evaluation/attribution.ts";
import { argmaxOfRow } from "#lib/learning/matrix.ts";
import { seededRandom } from "#lib/learning/random.ts";
import type { Candle } from "#lib/market/candles.ts";
import { countUpTo, toIso } from "#lib/market/time.ts";
import type { ExplanationQuery } from "#lib/schemas/lab.ts";
import type { Dataset } from "../dataset.ts";
import type { WindowModel } from "../window-learner.ts";
import { featureSetFor } from "../window-space.ts";
import { packWindows } from "../windows.ts";
import { drawingOf, type Drawing } from "./drawing.ts";
import { candlesOf } from "./window-candles.ts";

export interface ModelReport {
  labels: number;
  /** Whether each label also counted upside down. */
  mirrored: boolean;
  drawing: Drawing | null;
  featureCount: number;
  /** Those that preselection kept, or all, with the most relied on first. */
  features: { name: string; reliance: number }[];
}

export function reportOn(dataset: Dataset, model: WindowModel): ModelReport {
  const { space, fitted } = model;
  const { seed, settings } = dataset.project;
  const features = reliances(fitted, space.reference, seededRandom(seed))
    .map((reliance, feature) => ({ name: space.featureNames[feature], reliance }))
    .filter((_, feature) => fitted.kept?.includes(feature) ?? true);
  return {
    labels: dataset.labels().length,
    mirrored: space.hints.symmetry !== undefined,
    drawing: drawingOf(settings.model, model),
    featureCount: space.featureNames.length,
    features: features.sort((a, b) => b.reliance - a.reliance),
  };
}

export interface Explanation {
  candles: Candle[];
  /** Each class's probability, or the one score. */
  chances: number[];
  /** The mean of the likeliest class's probability, or of the score, over the history. The contributions make up the rest. */
  usual: number;
  /** The largest first. */
  features: { name: string; value: number; contribution: number }[];
}

/** What drove the prediction for the window that ends at a time, or on the last candle before it. */
export function explain(
  dataset: Dataset,
  model: WindowModel,
  { seriesId, time = Infinity }: ExplanationQuery,
): Explanation {
  const { space, fitted } = model;
  const { window: length, seed } = dataset.project;
  const market = dataset.marketNamed(seriesId);
  const times = dataset.markets[market].candles.time;
  const window = { market, last: countUpTo(times, time) - 1 };
  if (window.last < length - 1) {
    throw new UserError(
      "invalid",
      `The first whole window ends at ${toIso(times[length - 1])}. Choose a later time.`,
    );
  }
  const windows = packWindows([window]);
  const raw = featureSetFor(dataset.learnerSettings()).compute(dataset.markets[market], windows.last, length);
  const sample = space.encode(windows);
  const outputs = fitted.predict(sample);
  const target = { sample: sample.values, output: argmaxOfRow(outputs, 0) };
  const { usual, byFeature } = contributions(fitted, space.reference, target, seededRandom(seed));
  return {
    candles: candlesOf(dataset, window),
    chances: [...outputs.values],
    usual,
    features: byFeature
      .map((contribution, feature) => ({
        name: space.featureNames[feature],
        value: raw.values[feature],
        contribution,
      }))
      .sort((a, b) => Math.abs(b.contribution) - Math.abs(a.contribution)),
  };
}
