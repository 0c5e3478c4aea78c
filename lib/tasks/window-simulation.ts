import { UserError } from "#lib/errors.ts";
import { spreadRows } from "#lib/learning/matrix.ts";
import { shareSettings } from "#lib/learning/models/registry.ts";
import type { Experiment, Plan } from "#lib/learning/simulation/experiment.ts";
import type { SimulationResult } from "#lib/learning/simulation/result.ts";
import { simulate } from "#lib/learning/simulation/simulate.ts";
import { endsOf, isMarket, startsOf, type Source } from "#lib/market/source.ts";
import type { EpochMs } from "#lib/market/time.ts";
import type { Oracle } from "./oracles.ts";
import { targetOf, WindowSpace, type SpaceSettings } from "./window-space.ts";
import { packWindows, positionOf, type LabelledWindow } from "./windows.ts";

const TRAINING_SHARE = 0.7;
export const LARGEST_POOL = 250_000;
export const LARGEST_TEST = 20_000;
export const MOST_TEST_BLOCKS = 30;

export interface SimulationSettings extends Omit<SpaceSettings, "classCount" | "model">, Plan {
  /** Windows that end at or after this are the test set. Without it, the last 30% are. */
  testFrom?: EpochMs;
}

/** `onProgress` gets the share done after every round, and may throw to cancel. */
export function simulateWindows(
  sources: readonly Source[],
  oracle: Oracle,
  settings: SimulationSettings,
  onProgress?: (share: number) => void,
): SimulationResult {
  const modelSettings = shareSettings(settings.models, targetOf(settings.task), settings.modelSettings);
  // Models may read different features, so each has an experiment of its own.
  const results = settings.models.map((model, index, { length }) =>
    simulate(
      windowExperiment(sources, oracle, { ...settings, model, modelSettings: modelSettings[index] }),
      { ...settings, models: [model] },
      (share) => onProgress?.((index + share) / length),
    ),
  );
  return {
    ...results[0],
    runs: results.flatMap(({ runs }) => runs),
    everything: results.flatMap(({ everything }) => everything),
    notes: [...new Set([oracle, ...results].flatMap(({ notes }) => notes))],
  };
}

export function windowExperiment(
  sources: readonly Source[],
  oracle: Oracle,
  settings: SimulationSettings & Pick<SpaceSettings, "model">,
): Experiment {
  const { training, test } = splitByTime(sources, oracle, settings);
  const classNames = settings.task === "score" ? ["score"] : oracle.classNames;
  if (new Set(test.map(({ classIndex, value }) => value ?? classIndex)).size < 2) {
    throw new UserError(
      "invalid",
      `Every test window is "${test[0].value ?? classNames[test[0].classIndex]}", so there is nothing to measure. Start the test earlier, or use answers that differ.`,
    );
  }
  const space = new WindowSpace(
    sources,
    { ...settings, classCount: classNames.length },
    packWindows(training),
  );
  const classesOf = (labels: LabelledWindow[]): Int32Array =>
    Int32Array.from(labels, (label) => label.classIndex);
  const valuesOf = (labels: LabelledWindow[]): Float32Array | undefined =>
    settings.task === "score" ? Float32Array.from(labels, (label) => label.value!) : undefined;
  return {
    pool: space.createPool(),
    answers: classesOf(training),
    values: valuesOf(training),
    classNames,
    hints: space.hints,
    test: {
      features: space.encode(packWindows(test)),
      classes: classesOf(test),
      values: valuesOf(test),
      blocks: timeBlocks(sources, test),
    },
    events: settings.task === "event" ? numberEvents(training, settings.window) : undefined,
    modelNamed: (name) => space.modelNamed(name),
    strategyNamed: (name) => space.strategyNamed(name),
  };
}

function timeOf(sources: readonly Source[], { market, last }: LabelledWindow, offset = 0): EpochMs {
  return endsOf(sources[market])[last + offset] ?? Infinity;
}

/** One cut serves all markets. A training window goes if it, or its look-ahead, reaches any test window. */
export function splitByTime(
  sources: readonly Source[],
  { labels, lookahead }: Oracle,
  { window, testFrom }: Pick<SimulationSettings, "window" | "testFrom">,
): { training: LabelledWindow[]; test: LabelledWindow[] } {
  const whole = labels.filter(({ last }) => last >= window - 1).sort((a, b) => positionOf(a) - positionOf(b));
  const ends = Float64Array.from(whole, (label) => timeOf(sources, label)).sort();
  const cut = testFrom ?? ends[Math.floor(TRAINING_SHARE * ends.length)];
  const test = whole.filter((label) => timeOf(sources, label) >= cut);
  const testStart = test.reduce(
    (start, { market, last }) => Math.min(start, startsOf(sources[market])[last + 1 - window]),
    Infinity,
  );
  const training = whole.filter((label) => timeOf(sources, label, lookahead) < testStart);
  if (training.length === 0 || test.length === 0) {
    const side = test.length === 0 ? "test" : "train";
    const [samples, shorter] = isMarket(sources[0])
      ? [`windows of ${window} candles`, ", a shorter window"]
      : ["samples", ""];
    throw new UserError(
      "invalid",
      `Of ${whole.length} answered ${samples}, none is left to ${side} on. Use more answers${shorter} or another start for the test.`,
    );
  }
  const thin = (all: LabelledWindow[], limit: number): LabelledWindow[] =>
    Array.from(spreadRows(all.length, limit), (row) => all[row]);
  return { training: thin(training, LARGEST_POOL), test: thin(test, LARGEST_TEST) };
}

function timeBlocks(sources: readonly Source[], labels: LabelledWindow[]): Int32Array {
  const times = labels.map((label) => timeOf(sources, label));
  const first = Math.min(...times);
  const length = (Math.max(...times) - first + 1) / MOST_TEST_BLOCKS;
  return Int32Array.from(times, (time) => (time - first) / length);
}

/** Successive overlapping windows that all show an event show the same one. */
function numberEvents(labels: LabelledWindow[], window: number): Int32Array {
  let event = -1;
  return Int32Array.from(labels, (label, row) => {
    if (label.classIndex === 0) return -1;
    const previous = labels[row - 1];
    const continues = previous?.classIndex > 0 && positionOf(label) - positionOf(previous) < window;
    return continues ? event : ++event;
  });
}
