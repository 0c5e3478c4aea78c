import { argmaxOfRow, rowOf } from "#lib/learning/matrix.ts";
import { countClosed, startsOf } from "#lib/market/source.ts";
import { countBefore, countUpTo, PLACEHOLDER_TIME, realTime, type EpochMs } from "#lib/market/time.ts";
import type { ExportRequest } from "#lib/schemas/export.ts";
import type { Dataset, Label } from "./dataset.ts";
import { rangeLength, spreadWindows, steadyWindows } from "./frame.ts";
import { judgedUntil } from "./label-log.ts";
import type { SampleModel } from "./window-learner.ts";
import type { Windows } from "./windows.ts";

const FIRST_FIT = 5;
const REFIT_EVERY = 10;
const REFERENCE_WINDOWS = 2000;

export interface Guess {
  classIndex: number;
  confidence: number;
  probabilities: Float32Array;
}

export function guessesOf(model: SampleModel, windows: Windows): Guess[] {
  const probabilities = model.predict(windows);
  return Array.from(windows.last, (_, row) => {
    const classIndex = argmaxOfRow(probabilities, row);
    const shares = rowOf(probabilities, row);
    return { classIndex, confidence: shares[classIndex], probabilities: shares };
  });
}

/** A model whose scaling and class shares come only from windows that closed by `until`. */
export function fitUntil(dataset: Dataset, labels: readonly Label[], until: EpochMs): SampleModel {
  const { sources, project } = dataset;
  const known = sources.map((source) => ({
    // Undated text may have been written at any time.
    first:
      until === Infinity
        ? project.window - 1
        : countUpTo(startsOf(source), -PLACEHOLDER_TIME) + project.window - 1,
    last: countClosed(source, until) - 1,
  }));
  return dataset.fit(labels, steadyWindows(known, REFERENCE_WINDOWS));
}

/** The best model there is, fitted on every label. Nothing can measure it. */
export function fitOnEverything(dataset: Dataset): SampleModel {
  return fitUntil(dataset, dataset.labels(), Infinity);
}

/** One model, and the rows that it predicts: those that open in `[from, until)`. */
export interface Stage {
  from: EpochMs;
  until: EpochMs;
  /** Whether its labels were made with knowledge of those rows. */
  inSample: boolean;
  fit(): SampleModel;
}

/**
 * A refit when the fifth label becomes known, and then at every tenth. There is no last refit on the odd few,
 * because it would vanish when later labels came, and so change predictions already exported.
 */
export function walkForward(dataset: Dataset, withHindsight: boolean): Stage[] {
  const dated = dataset
    .labelsAsKnown()
    .filter(({ hindsight, end }) => (withHindsight || !hindsight) && realTime(end) !== null)
    .map((label) => ({ label, time: judgedUntil(label, dataset.project.series) }))
    .toSorted((a, b) => a.time - b.time || a.label.sample.id.localeCompare(b.label.sample.id));
  const refits = dated.filter((_, index) => index + 1 === FIRST_FIT || (index + 1) % REFIT_EVERY === 0);
  const times = [...new Set(refits.map(({ time }) => time))];
  const firstHindsight = dated.find(({ label }) => label.hindsight)?.time ?? Infinity;
  return times.map((from, index) => ({
    from,
    until: times[index + 1] ?? Infinity,
    inSample: firstHindsight <= from,
    fit: () =>
      fitUntil(
        dataset,
        dated.filter(({ time }) => time <= from).map(({ label }) => label),
        from,
      ),
  }));
}

export function inSample(dataset: Dataset): Stage[] {
  if (dataset.labels().length === 0) return [];
  return [{ from: -Infinity, until: Infinity, inSample: true, fit: () => fitOnEverything(dataset) }];
}

export function stagesOf(dataset: Dataset, kind: ExportRequest["predictions"]): Stage[] {
  return kind === "in-sample" ? inSample(dataset) : walkForward(dataset, kind === "with-hindsight");
}

/** For one source, a value for each row. `classIndex` is -1 where there is no prediction. */
export interface Predictions {
  classIndex: Int8Array;
  /** A share for each class, row after row. */
  probabilities: Float32Array;
  inSample: Uint8Array;
  /** Where rows are still being predicted: completes this one, and returns the next that may not be complete. */
  complete?: (row: number) => number;
}

/** In shared memory, so that several threads can fill them in. */
export function blankPredictions({ sources, project }: Dataset): Predictions[] {
  return sources.map(startsOf).map(({ length }) => ({
    classIndex: new Int8Array(new SharedArrayBuffer(length)).fill(-1),
    probabilities: new Float32Array(new SharedArrayBuffer(4 * length * project.classes.length)),
    inSample: new Uint8Array(new SharedArrayBuffer(length)),
  }));
}

export function predictStage(
  { sources, project }: Dataset,
  stage: Stage,
  predictions: readonly Predictions[],
): void {
  const ranges = sources.map(startsOf).map((time) => ({
    first: Math.max(project.window - 1, countBefore(time, stage.from)),
    last: countBefore(time, stage.until) - 1,
  }));
  if (ranges.every((range) => rangeLength(range) === 0)) return;
  const windows = spreadWindows(ranges, Number.MAX_SAFE_INTEGER);
  const probabilities = stage.fit().predict(windows);
  for (let row = 0; row < probabilities.rows; row++) {
    const [into, place] = [predictions[windows.market[row]], windows.last[row]];
    into.classIndex[place] = argmaxOfRow(probabilities, row);
    into.probabilities.set(rowOf(probabilities, row), place * probabilities.columns);
    into.inSample[place] = Number(stage.inSample);
  }
}

export function predictRows(
  dataset: Dataset,
  stages: readonly Stage[],
  onProgress: (share: number) => void,
): Predictions[] {
  const predictions = blankPredictions(dataset);
  for (const [index, stage] of stages.entries()) {
    predictStage(dataset, stage, predictions);
    onProgress((index + 1) / stages.length);
  }
  return predictions;
}
