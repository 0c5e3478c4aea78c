import type { Examples } from "#lib/learning/examples.ts";
import type { Matrix } from "#lib/learning/matrix.ts";
import type { FittedPipeline } from "#lib/learning/pipeline/pipeline.ts";
import { seededRandom } from "#lib/learning/random.ts";
import type { Reason } from "#lib/learning/reasons.ts";
import { createRound } from "#lib/learning/round.ts";
import type { Market } from "#lib/market/candles.ts";
import { positionOf, WindowSpace, type SpaceSettings } from "./window-space.ts";
import { packWindows, windowAt, type LabelledWindow, type Window, type Windows } from "./windows.ts";

export { featureSetFor } from "./window-space.ts";

export interface LearnerSettings extends SpaceSettings {
  model: string;
  strategy: string;
}

export interface WindowModel {
  /** Class probabilities, a row for each window. For scores there is one column: the value. */
  predict(windows: Windows): Matrix;
  space: WindowSpace;
  fitted: FittedPipeline;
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
  }): { picks: { window: Window; reason: Reason }[]; model: WindowModel };
}

/** Scaling and class shares come only from `reference`, and nothing after a window's last candle is read. */
export function fitWindowModel(
  markets: readonly Market[],
  settings: LearnerSettings,
  labels: readonly LabelledWindow[],
  reference: Windows,
  seed: number,
): WindowModel {
  const space = new WindowSpace(markets, settings, reference);
  const { examples } = encodeLabels(space, labels, settings);
  const classifier = space.modelNamed(settings.model).fit(examples, space.reference, seededRandom(seed));
  return windowModel(space, classifier);
}

/** Computes the pool's features once. A round's model is what `fitWindowModel` makes of the same labels. */
export function createWindowLearner(
  markets: readonly Market[],
  settings: LearnerSettings,
  pool: Windows,
): WindowLearner {
  const space = new WindowSpace(markets, settings, pool);
  const round = createRound(
    space.createPool(),
    space.modelNamed(settings.model),
    space.strategyNamed(settings.strategy),
  );
  return {
    round({ labels, taken, batchSize, seed }) {
      const encoded = encodeLabels(space, labels, settings);
      const { classifier, batch } = round({ ...encoded, taken: taken.map(positionOf), batchSize, seed });
      return {
        picks: batch.map(({ row, reason }) => ({ window: windowAt(pool, row), reason })),
        model: windowModel(space, classifier),
      };
    },
  };
}

function encodeLabels(
  space: WindowSpace,
  unordered: readonly LabelledWindow[],
  { task, classCount }: LearnerSettings,
): { examples: Examples; labelled: number[] } {
  const labels = unordered.toSorted((a, b) => positionOf(a) - positionOf(b));
  const examples = {
    features: space.encode(packWindows(labels)),
    classes: Int32Array.from(labels, (label) => label.classIndex),
    weights: Float32Array.from(labels, (label) => label.weight),
    classCount,
    values: task === "score" ? Float32Array.from(labels, (label) => label.value!) : undefined,
    ...space.hints,
  };
  return { examples, labelled: labels.map(positionOf) };
}
