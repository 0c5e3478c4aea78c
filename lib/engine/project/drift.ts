import { sum } from "#lib/learning/evaluation/confusion.ts";
import type { Span } from "#lib/schemas/labels.ts";
import type { Dataset } from "#lib/tasks/dataset.ts";
import { uncoveredShares } from "#lib/tasks/coverage.ts";
import { driftOf, type DriftBlock } from "#lib/tasks/drift.ts";
import { seriesOf } from "#lib/tasks/edits.ts";
import { featureSetFor } from "#lib/tasks/window-learner.ts";
import { secondOpinions } from "./second-opinions.ts";
import { guessesFor, testLabelsOf } from "./test-labels.ts";
import type { Workspace } from "./workspace.ts";

/** A block holds too few labels for a rate, so it borrows its neighbours' until it has this many. */
const LABELS_FOR_A_RATE = 12;

export interface DriftPoint extends Span, Pick<DriftBlock, "isReference" | "distance" | "feature" | "alarm"> {
  labels: number;
  /** The share of its windows that are far from every training label. */
  uncovered: number | null;
  /** Of the nearest labels of each kind, the share that the model gets wrong. */
  trainingErrors: number | null;
  testErrors: number | null;
}

export interface DriftReport {
  /** Empty if the series is too short before the cut to say what is usual. */
  points: DriftPoint[];
  threshold: number;
  run: number;
  /** The latest unbroken run of alarms. */
  drifted: Span | null;
}

export function* drift(
  workspace: Workspace,
  { seriesId }: { seriesId: string },
): Generator<void, DriftReport> {
  const market = workspace.dataset.marketOf(seriesOf(workspace.dataset.project, seriesId).id);
  // Before the dataset is read, because the workspace may move on meanwhile.
  const opinions = yield* secondOpinions(workspace);
  const { dataset } = workspace;
  const measured = measure(dataset, market);
  if (!measured) return { points: [], threshold: 0, run: 0, drifted: null };
  const { blocks, threshold, run } = measured;
  const { time } = dataset.markets[market].candles;
  const inSeries = ({ sample }: { sample: { seriesId: string } }): boolean => sample.seriesId === seriesId;
  const training = dataset
    .trainingLabels()
    .filter((label) => inSeries(label) && opinions[label.sample.id])
    .map(({ end, sample, classIndex }) => ({
      end,
      wrong: opinions[sample.id].classCode !== dataset.project.classes[classIndex].code,
    }));
  const tests = testLabelsOf(workspace).filter(inSeries);
  const tested = guessesFor(workspace, workspace.measuredModel, tests).map(({ classIndex }, i) => ({
    end: tests[i].end,
    wrong: classIndex !== tests[i].classIndex,
  }));
  const labels = dataset.labels().filter(inSeries);
  const uncovered = uncoveredShares(dataset, workspace.pool, market, blocks);
  const points = blocks.map(({ first, last, isReference, distance, feature, alarm }, index): DriftPoint => {
    const span = { start: time[first], end: time[last] };
    const isHeldOut = span.end > dataset.project.cut;
    return {
      ...span,
      isReference,
      distance,
      feature,
      alarm,
      labels: labels.filter(({ end }) => span.start <= end && end <= span.end).length,
      uncovered: uncovered?.[index] ?? null,
      trainingErrors: isHeldOut ? null : errorRateNear(span, training),
      testErrors: isHeldOut ? errorRateNear(span, tested) : null,
    };
  });
  const end = points.findLastIndex(({ alarm }) => alarm);
  const start = points.slice(0, end + 1).findLastIndex(({ alarm }) => !alarm) + 1;
  return {
    points,
    threshold,
    run,
    drifted: end < 0 ? null : { start: points[start].start, end: points[end].end },
  };
}

/** Against the stretch that the training labels span or, while that is too short, all that precedes the cut. */
function measure(dataset: Dataset, market: number): ReturnType<typeof driftOf> {
  const lasts = dataset
    .labelledWindows(dataset.trainingLabels())
    .filter((label) => label.market === market)
    .map(({ last }) => last)
    .toSorted((a, b) => a - b);
  const against = (range: { first: number; last: number }) =>
    driftOf(dataset.markets[market], featureSetFor(dataset.learnerSettings()), dataset.project.window, range);
  return against({ first: lasts[0] ?? 0, last: lasts.at(-1) ?? -1 }) ?? against(dataset.frame.train[market]);
}

function errorRateNear(
  { start, end }: Span,
  outcomes: readonly { end: number; wrong: boolean }[],
): number | null {
  if (outcomes.length < LABELS_FOR_A_RATE) return null;
  const away = (outcome: { end: number }): number => Math.max(0, start - outcome.end, outcome.end - end);
  const nearest = outcomes
    .toSorted((a, b) => away(a) - away(b))
    .filter((outcome, rank) => rank < LABELS_FOR_A_RATE || away(outcome) === 0);
  return sum(nearest.map(({ wrong }) => Number(wrong))) / nearest.length;
}
