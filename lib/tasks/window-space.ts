import type { FeatureSet } from "#lib/features/feature-set.ts";

import { unusualMoves } from "#lib/features/unusual-moves.ts";
import type { Hints } from "#lib/learning/examples.ts";
import { createMatrix, spreadRows, type Matrix } from "#lib/learning/matrix.ts";
import type { Classifier, Target } from "#lib/learning/models/model.ts";
import { rareEvents } from "#lib/learning/models/rare-events.ts";
import { chooseModel, models } from "#lib/learning/models/registry.ts";
import type { ModelSettings } from "#lib/learning/models/settings.ts";
import { findNamed } from "#lib/learning/named.ts";
import { withSteps, type Pipeline, type Steps } from "#lib/learning/pipeline/pipeline.ts";
import type { Pool } from "#lib/learning/round.ts";
import { fitScaling, noScaling, scale, type Scaling } from "#lib/learning/scaling.ts";
import { eventHunt } from "#lib/learning/strategies/event-hunt.ts";
import { chooseStrategy } from "#lib/learning/strategies/registry.ts";
import type { Strategy } from "#lib/learning/strategies/strategy.ts";
import type { Market } from "#lib/market/candles.ts";
import type { Source } from "#lib/market/source.ts";
import type { Fitting } from "#lib/schemas/fitting.ts";
import type { TaskName } from "#lib/schemas/project.ts";
import { tasks } from "./registry.ts";
import { rememberedFeatures } from "./remembered-features.ts";
import { packWindows, positionOf, windowAt, type Windows } from "./windows.ts";

/** How many windows have their features computed at once. */
export const BLOCK = 16_384;
const REFERENCE_SIZE = 1000;
/** In standard deviations. */
const CLIP = 4;

export interface SpaceSettings extends Steps {
  /** For events, class 0 is none. Scores have one class. */
  task: TaskName;
  window: number;
  features: string;
  /** It may name the features that "default" means. */
  model?: string;
  modelSettings?: ModelSettings;
  scaling?: Fitting["scaling"];
  classCount: number;
  /** `mirror[c]` is the class that `c` becomes when prices are flipped. With any, a score changes sign. */
  mirror: readonly number[] | undefined;
}

/** The feature set that a learner with these settings reads. */
export function featureSetFor({
  task,
  features,
  model,
}: Pick<SpaceSettings, "task" | "features" | "model">): FeatureSet<Source> {
  const { featureSets } = tasks[task];
  const facts = models.find(({ name }) => name === model);
  const usual = facts?.features ?? featureSets[0].name;
  return findNamed(
    featureSets,
    features === "default" || facts?.readsNoOthers ? usual : features,
    "feature set",
  );
}

export function targetOf(task: string): Target {
  return task === "score" ? "scores" : "classes";
}

/** Presents windows to the learner as scaled features. Scaling comes from the unlabelled windows alone. */
export class WindowSpace {
  readonly reference: Matrix;
  readonly hints: Hints;
  readonly featureNames: string[];
  readonly scaling: Scaling;
  readonly #sources: readonly Source[];
  readonly #settings: SpaceSettings;
  readonly #unlabelled: Windows;
  readonly #encode: (source: Source, lasts: Int32Array) => Matrix;

  constructor(sources: readonly Source[], settings: SpaceSettings, unlabelled: Windows) {
    this.#sources = sources;
    this.#settings = settings;
    this.#unlabelled = unlabelled;
    const { window, mirror } = settings;
    const set = featureSetFor(settings);
    const signs = set.mirrorSigns?.(window);
    const symmetry = mirror && signs && { signs, classes: mirror };
    this.hints = { symmetry, emphasis: set.emphasis?.(window) };

    const compute = (source: Source, lasts: Int32Array): Matrix =>
      rememberedFeatures(set, source, lasts, window);
    const sampled = Array.from(spreadRows(unlabelled.last.length, REFERENCE_SIZE), (row) =>
      windowAt(unlabelled, row),
    );
    this.featureNames = set.names(window);
    const raw = this.#inBlocks(packWindows(sampled), this.featureNames.length, compute);
    this.scaling = set.unscaled
      ? noScaling(raw.columns)
      : fitScaling(raw, CLIP, symmetry?.signs, settings.scaling);
    this.reference = scale(this.scaling, raw);
    this.#encode = (source, lasts) => scale(this.scaling, compute(source, lasts));
  }

  encode(windows: Windows): Matrix {
    return this.#inBlocks(windows, this.reference.columns, this.#encode);
  }

  predict(classifier: Classifier, windows: Windows): Matrix {
    return this.#inBlocks(windows, this.#settings.classCount, (source, lasts) =>
      classifier.predict(this.#encode(source, lasts)),
    );
  }

  /** Computes the features of all the unlabelled windows. */
  createPool(): Pool {
    const { task, window } = this.#settings;
    const windows = this.#unlabelled;
    return {
      features: this.encode(windows),
      positions: Float64Array.from(windows.last, (_, row) => positionOf(windowAt(windows, row))),
      span: window,
      ofEvents: task === "event",
      reference: this.reference,
    };
  }

  modelNamed(name: string): Pipeline {
    const { task, modelSettings } = this.#settings;
    const model = chooseModel(name, targetOf(task), modelSettings);
    return withSteps(task === "event" && name === "default" ? rareEvents : model, this.#settings);
  }

  strategyNamed(name: string): Strategy {
    const { task, window } = this.#settings;
    if (task !== "event" || name !== "default") return chooseStrategy(name, targetOf(task));
    return eventHunt(
      this.#inBlocks(this.#unlabelled, 1, (source, lasts) => unusualMoves(source as Market, lasts, window))
        .values,
    );
  }

  /** Works a block of one market at a time, so that memory stays flat. */
  #inBlocks(
    { market, last }: Windows,
    columns: number,
    compute: (source: Source, lasts: Int32Array) => Matrix,
  ): Matrix {
    const stacked = createMatrix(last.length, columns);
    for (let from = 0, to = 1; from < last.length; from = to++) {
      while (to < last.length && to - from < BLOCK && market[to] === market[from]) to++;
      stacked.values.set(
        compute(this.#sources[market[from]], last.subarray(from, to)).values,
        from * columns,
      );
    }
    return stacked;
  }
}
