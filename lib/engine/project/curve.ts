import { balancedAccuracyEstimate, type Outcome } from "#lib/learning/evaluation/block-interval.ts";
import { confusionMatrix, majorityBaseline, sum } from "#lib/learning/evaluation/confusion.ts";
import { checkpointsOf, type Checkpoint } from "#lib/tasks/checkpoints.ts";
import type { Label } from "#lib/tasks/dataset.ts";
import { blindAnswers } from "#lib/tasks/label-log.ts";
import { guessesOf } from "#lib/tasks/predictions.ts";
import type { WindowModel } from "#lib/tasks/window-learner.ts";
import { packWindows } from "#lib/tasks/windows.ts";
import type { Workspace } from "./workspace.ts";

const TEST_LABELS_NEEDED = 10;
const MOST_BLOCKS = 40;

export interface CurvePoint extends Omit<Checkpoint, "logPosition"> {
  testLabels: number;
  balancedAccuracy: number;
  low: number;
  high: number;
  /** What always answering the commonest class would score. */
  baseline: number;
}

export interface Curve {
  /** Empty until there are enough test labels, of two classes at least. */
  points: CurvePoint[];
  testLabels: number;
  testLabelsNeeded: number;
  /** Test samples answered with skip or unsure. The accuracy says nothing about windows like them. */
  testsSkipped: number;
}

export function testLabelsOf({ dataset }: Workspace): Label[] {
  return dataset.labels(blindAnswers(dataset.log));
}

const verdicts = new WeakMap<WindowModel, Map<string, number>>();

/** The class that a model gives each label's sample. A past model is asked about each sample only once. */
export function classesGiven({ dataset }: Workspace, model: WindowModel, labels: readonly Label[]): number[] {
  const known = verdicts.getOrInsert(model, new Map());
  const fresh = labels.filter(({ sample }) => !known.has(sample.id));
  const guesses = guessesOf(model, packWindows(fresh.map(({ sample }) => dataset.windowOf(sample))));
  for (const [index, { sample }] of fresh.entries()) known.set(sample.id, guesses[index].classIndex);
  return labels.map(({ sample }) => known.get(sample.id) ?? -1);
}

/** Each past model, scored on today's blind test labels. */
export async function curve(workspace: Workspace): Promise<Curve> {
  const { dataset } = workspace;
  const tests = testLabelsOf(workspace);
  const actual = tests.map(({ classIndex }) => classIndex);
  const classCount = dataset.project.classes.length;
  const points: CurvePoint[] = [];
  if (tests.length >= TEST_LABELS_NEEDED && new Set(actual).size > 1) {
    const blocks = blocksOfTime(tests);
    const weights = weightsOf(workspace, tests);
    const baseline = majorityBaseline(confusionMatrix(actual, actual, classCount));
    for (const { logPosition, ...counts } of checkpointsOf(dataset)) {
      const slot = logPosition === dataset.logPosition ? "latest" : String(counts.labels);
      const predicted = classesGiven(workspace, await workspace.measuredModel(slot, logPosition), tests);
      const outcomes = actual.map((_, i): Outcome => ({
        actual: actual[i],
        predicted: predicted[i],
        block: blocks[i],
        weight: weights[i],
      }));
      const { value, low, high } = workspace.remember(`estimate:${slot}`, [outcomes], () =>
        balancedAccuracyEstimate(outcomes, classCount),
      );
      points.push({ ...counts, testLabels: tests.length, balancedAccuracy: value, low, high, baseline });
    }
  }
  const testsSkipped = blindAnswers(dataset.log).length - tests.length;
  return { points, testLabels: tests.length, testLabelsNeeded: TEST_LABELS_NEEDED, testsSkipped };
}

/** Each stratum's labels stand for all of its windows. With one stratum, every weight is 1. */
function weightsOf({ strata }: Workspace, tests: readonly Label[]): number[] {
  const byStratum = Map.groupBy(tests, ({ sample }) => sample.stratum ?? 0);
  const total = sum([...byStratum.keys()].map((stratum) => strata[stratum].last.length));
  return tests.map(({ sample: { stratum } }) => {
    const share = strata[stratum ?? 0].last.length / total;
    return (share * tests.length) / byStratum.get(stratum ?? 0)!.length;
  });
}

/** Blocks span every series and at least two windows, so that samples which overlap mostly share one. */
function blocksOfTime(tests: readonly Label[]): number[] {
  const ends = tests.map(({ sample }) => sample.end).toSorted((a, b) => a - b);
  const spans = tests.map(({ sample }) => sample.end - sample.start).toSorted((a, b) => a - b);
  const length = Math.max(2 * spans[spans.length >> 1], (ends[ends.length - 1] - ends[0]) / MOST_BLOCKS, 1);
  return tests.map(({ sample }) => Math.floor((sample.end - ends[0]) / length));
}
