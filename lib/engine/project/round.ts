import { closeTime } from "#lib/market/interval.ts";
import { publishRound, type QueuedSample } from "#lib/store/queue.ts";
import type { Dataset } from "#lib/tasks/dataset.ts";
import { guessesOf, type Guess } from "#lib/tasks/predictions.ts";
import { tasks } from "#lib/tasks/registry.ts";
import { eventsOf } from "#lib/tasks/spans.ts";
import { drawTests, testsFor } from "#lib/tasks/test-draws.ts";
import { createWindowLearner } from "#lib/tasks/window-learner.ts";
import { packWindows, type Window } from "#lib/tasks/windows.ts";
import type { Workspace } from "./workspace.ts";

/** Fits on the labels so far, and replaces the unserved queue with a fresh batch and its share of tests. */
export async function round(workspace: Workspace, { batchSize }: { batchSize: number }): Promise<void> {
  const { dataset, handedOut } = workspace;
  const { project, logPosition } = dataset;
  const settings = dataset.learnerSettings();
  const learner = workspace.remember("learner", [settings], () =>
    createWindowLearner(dataset.markets, settings, workspace.pool),
  );
  const labels = dataset.trainingLabels();
  const labelled = new Set(labels.map(({ sample }) => sample.id));
  const windowsOf = (role: string): Window[] =>
    handedOut
      .filter((sample) => sample.role === role && !labelled.has(sample.id))
      .map((s) => dataset.windowOf(s));
  const seed = workspace.seedAt(logPosition);
  const { picks, model } = learner.round({
    labels: dataset.labelledWindows(labels),
    taken: [...windowsOf("train"), ...windowsAlongEvents(dataset)],
    batchSize,
    seed,
  });
  const tests = drawTests(workspace.strata, windowsOf("test"), {
    count: testsFor(batchSize),
    spacing: tasks[project.task].testSpacing(project.window),
    seed: project.seed,
  });
  const chosen = [
    ...picks.map((pick) => ({ ...pick, role: "train" as const, stratum: null, drawProbability: null })),
    ...tests.map((test) => ({ ...test, role: "test" as const, reason: undefined })),
  ];
  const canGuess = new Set(labels.map(({ classIndex }) => classIndex)).size > 1;
  const guesses = chosen.map(({ window }) =>
    canGuess ? guessesOf(model, packWindows([window]))[0] : undefined,
  );
  const samples = chosen.map(({ window, ...why }, index) => ({
    ...why,
    ...describe(dataset, window, guesses[index]),
  }));
  await publishRound(project, { logPosition, seed, handedOut: handedOut.length, samples });
}

/** An analyst may stretch an event far past the window that found it, and it must not be asked about again. */
function windowsAlongEvents(dataset: Dataset): Window[] {
  if (dataset.project.task !== "event") return [];
  const step = Math.ceil(dataset.project.window / 4);
  return eventsOf(dataset).flatMap(({ market, ...span }) => {
    const { first, last } = dataset.rangeOf(market, span);
    return Array.from({ length: Math.floor((last - first) / step) + 1 }, (_, i) => ({
      market,
      last: last - i * step,
    }));
  });
}

function describe(
  dataset: Dataset,
  window: Window,
  guess: Guess | undefined,
): Omit<QueuedSample, "role" | "reason" | "stratum" | "drawProbability"> {
  const { series, settings, classes } = dataset.project;
  const { candles, interval } = dataset.markets[window.market];
  return {
    seriesId: series[window.market].id,
    ...dataset.spanOf(window),
    knownAt: closeTime(candles.time[window.last + settings.laterCandles], interval),
    guess: guess ? classes[guess.classIndex].code : null,
    guessConfidence: guess?.confidence ?? null,
  };
}
