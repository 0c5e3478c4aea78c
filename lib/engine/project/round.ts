import { closeOf } from "#lib/market/source.ts";
import type { Sample } from "#lib/schemas/labels.ts";
import { moveCut } from "#lib/store/projects.ts";
import { publishRound, type QueuedSample, type RoundResult } from "#lib/store/queue.ts";
import { countHolders } from "#lib/store/seats.ts";
import type { Dataset, Label } from "#lib/tasks/dataset.ts";
import { rolledCut } from "#lib/tasks/frame.ts";
import { campaignOf, narrowPool } from "#lib/tasks/narrow-pool.ts";
import { guessesOf, type Guess } from "#lib/tasks/predictions.ts";
import { tasks } from "#lib/tasks/registry.ts";
import { eventsOf } from "#lib/tasks/spans.ts";
import { drawTests, testsFor } from "#lib/tasks/test-draws.ts";
import { learningOf } from "#lib/tasks/window-learner.ts";
import { packWindows, type Window } from "#lib/tasks/windows.ts";
import { labelByRule } from "./rule-labels.ts";
import { queueRepeat } from "./second-look.ts";
import type { Workspace } from "./workspace.ts";

const HEADROOM = 4;
const MOST_DEMAND = 1000;

/** Fits on the labels so far, and replaces the unserved queue with a fresh batch and its share of tests. */
export async function round(
  workspace: Workspace,
  { batchSize: asked }: { batchSize: number },
): Promise<void> {
  await rollHoldOut(workspace);
  if (workspace.dataset.project.rule) return labelByRule(workspace.dataset, workspace.dataset.project.rule);
  await queueRepeat(workspace);
  const batchSize = Math.max(asked, await demandOn(workspace));
  let batch: RoundResult;
  try {
    batch = chooseBatch(workspace, workspace.dataset.trainingLabels(), batchSize);
  } catch (error) {
    // Labelling goes on without the model, and the failure still shows.
    await publishRound(workspace.dataset.project, chooseBatch(workspace, [], batchSize));
    throw error;
  }
  await publishRound(workspace.dataset.project, batch);
}

function chooseBatch(workspace: Workspace, labels: readonly Label[], batchSize: number): RoundResult {
  const { dataset, handedOut } = workspace;
  const { project, logPosition } = dataset;
  const settings = dataset.learnerSettings();
  const period = campaignOf(dataset);
  const learner = workspace.rememberThroughAppends(
    "learner",
    [settings, period, project.settings.halfLifeDays],
    () =>
      learningOf(project.task).createLearner(
        dataset.sources,
        settings,
        narrowPool(dataset, workspace.pool, period),
      ),
  );
  const labelled = new Set(labels.map(({ sample }) => sample.id));
  const windowsOf = (samples: Sample[]): Window[] => samples.map((sample) => dataset.windowOf(sample));
  const seed = workspace.seedAt(logPosition);
  const { picks, model } = learner.round({
    labels: dataset.labelledWindows(labels),
    taken: [...windowsOf(handedOut.filter(({ id }) => !labelled.has(id))), ...windowsAlongEvents(dataset)],
    batchSize,
    seed,
  });
  const tests = drawTests(workspace.strata, windowsOf(handedOut.filter(({ role }) => role === "test")), {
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
    canGuess ? guessesOf(dataset.byClass(model), packWindows([window]))[0] : undefined,
  );
  const samples = chosen.map(({ window, ...why }, index) => ({
    ...why,
    ...describe(dataset, window, guesses[index]),
    marks: guesses[index] && model.mark?.(window, guesses[index].classIndex),
  }));
  return { logPosition, seed, handedOut: handedOut.length, samples };
}

/** A batch must last a team until the next one, and loses the picks that they took from the last while it was chosen. */
async function demandOn(workspace: Workspace): Promise<number> {
  const taken = workspace.handedOut.length - (workspace.handedOutAtRound ?? Infinity);
  workspace.handedOutAtRound = workspace.handedOut.length;
  const holders = await countHolders(workspace.dataset.project.id);
  return holders > 1 ? Math.min(MOST_DEMAND, HEADROOM * Math.max(holders, taken)) : 0;
}

async function rollHoldOut(workspace: Workspace): Promise<void> {
  const { sources, project } = workspace.dataset;
  const cut = project.settings.rollsHoldOut ? rolledCut(sources, project.window, project.cut) : undefined;
  if (cut === undefined) return;
  await moveCut(project.id, cut, "New data had swollen the hold-out.");
  await workspace.catchUp();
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
  const { settings, classes } = dataset.project;
  return {
    ...dataset.sampleOf(window),
    knownAt: closeOf(dataset.sources[window.market], window.last + settings.laterCandles),
    guess: guess ? classes[guess.classIndex].code : null,
    guessConfidence: guess && !dataset.steps ? guess.confidence : null,
  };
}
