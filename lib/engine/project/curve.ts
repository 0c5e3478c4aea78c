import { balancedAccuracyEstimate, type Estimate } from "#lib/learning/evaluation/block-interval.ts";
import { confusionMatrix, majorityBaseline, sum } from "#lib/learning/evaluation/confusion.ts";
import { errorEstimate, rootMeanSquare } from "#lib/learning/evaluation/score-error.ts";
import { realTime } from "#lib/market/time.ts";
import { checkpointsOf, type Checkpoint } from "#lib/tasks/checkpoints.ts";
import type { Label } from "#lib/tasks/dataset.ts";
import type { Guess } from "#lib/tasks/predictions.ts";
import { valueOn } from "#lib/tasks/scale.ts";
import { guessesFor, testLabelsOf } from "./test-labels.ts";
import type { Workspace } from "./workspace.ts";

const TEST_LABELS_NEEDED = 10;
const MOST_BLOCKS = 40;

/** For scores it is the root mean square error. */
export type CurveMetric = "balancedAccuracy" | "error";

export interface CurvePoint
  extends Pick<Checkpoint, "labels" | "answers">, Estimate, Partial<Record<CurveMetric, number>> {
  testLabels: number;
  /** What always answering the commonest class, or the mean training label, would score. */
  baseline: number;
}

export interface Curve {
  metric: CurveMetric;
  /** A model has a point once there are enough test labels after its cut, and they are not all alike. */
  points: CurvePoint[];
  /** Today's model, if it has a point. */
  latest: CurvePoint | null;
  testLabels: number;
  testLabelsNeeded: number;
  /** Test samples answered with skip or unsure. The accuracy says nothing about windows like them. */
  testsSkipped: number;
}

/** Each past model, scored on today's blind test labels after that model's cut. */
export async function curve(workspace: Workspace): Promise<Curve> {
  const { dataset } = workspace;
  const metric = dataset.steps ? "error" : "balancedAccuracy";
  const points: CurvePoint[] = [];
  let latest: CurvePoint | null = null;
  const testsByCut = new Map<number, Label[]>();
  for (const checkpoint of checkpointsOf(dataset)) {
    const { labels, answers, cut } = checkpoint;
    const tests = testsByCut.getOrInsertComputed(cut, () => testLabelsOf(workspace, cut));
    latest = null;
    if (
      tests.length < TEST_LABELS_NEEDED ||
      tests.every(({ classIndex }) => classIndex === tests[0].classIndex)
    )
      continue;
    const model = await workspace.modelAt(checkpoint);
    const inputs = [
      checkpoint,
      tests.length,
      tests.at(-1)?.position,
      tests.map(({ classIndex }) => classIndex),
      dataset.learnerSettings(),
      workspace.classMeanings,
    ];
    const slot = checkpoint.logPosition === dataset.logPosition ? "today" : labels;
    const scored = workspace.rememberThroughAppends(`score at ${slot}`, inputs, () =>
      (dataset.steps ? scoreNumbers : scoreClasses)(
        workspace,
        tests,
        guessesFor(workspace, model, tests),
        checkpoint,
      ),
    );
    latest = { labels, answers, testLabels: tests.length, [metric]: scored.value, ...scored };
    points.push(latest);
  }
  const testLabels = testLabelsOf(workspace).length;
  const testsSkipped =
    dataset.testAnswers().filter(({ sample }) => sample.start >= dataset.project.cut).length - testLabels;
  return { metric, points, latest, testLabels, testLabelsNeeded: TEST_LABELS_NEEDED, testsSkipped };
}

type Scored = Estimate & { baseline: number };

function scoreClasses(workspace: Workspace, tests: readonly Label[], guesses: readonly Guess[]): Scored {
  const classCount = workspace.dataset.project.classes.length;
  const [blocks, weights] = [blocksOfTime(tests), weightsOf(workspace, tests)];
  const actual = tests.map(({ classIndex }) => classIndex);
  const outcomes = guesses.map(({ classIndex }, i) => ({
    actual: actual[i],
    predicted: classIndex,
    block: blocks[i],
    weight: weights[i],
  }));
  const baseline = majorityBaseline(confusionMatrix(actual, actual, classCount));
  return { ...balancedAccuracyEstimate(outcomes, classCount), baseline };
}

function scoreNumbers(
  { dataset }: Workspace,
  tests: readonly Label[],
  guesses: readonly Guess[],
  { logPosition, cut }: Checkpoint,
): Scored {
  const taught = dataset
    .asOf(logPosition, cut)
    .trainingLabels()
    .map((label) => dataset.valueOf(label));
  const mean = sum(taught) / taught.length;
  const errors = tests.map(
    (label, i) => valueOn(dataset.steps ?? [], guesses[i].probabilities) - dataset.valueOf(label),
  );
  const baseline = rootMeanSquare(tests.map((label) => mean - dataset.valueOf(label)));
  return { ...errorEstimate(errors, blocksOfTime(tests)), baseline };
}

/** Each stratum's labels stand for all of its windows. With one stratum, every weight is 1. */
function weightsOf({ strata }: Workspace, tests: readonly Label[]): number[] {
  const byStratum = Map.groupBy(tests, ({ sample }) => sample.stratum ?? 0);
  const sizeOf = (stratum: number): number => Math.max(1, strata[stratum].last.length);
  const total = sum([...byStratum.keys()].map(sizeOf));
  return tests.map(
    ({ sample: { stratum } }) =>
      (sizeOf(stratum ?? 0) / total) * (tests.length / byStratum.get(stratum ?? 0)!.length),
  );
}

/** Blocks span every series and at least two windows, so that samples which overlap mostly share one. Undated ones are dealt out. */
function blocksOfTime(tests: readonly Label[]): number[] {
  const ends = tests.flatMap(({ sample }) => realTime(sample.end) ?? []).toSorted((a, b) => a - b);
  const spans = tests.map(({ sample }) => sample.end - sample.start).toSorted((a, b) => a - b);
  const length = Math.max(2 * spans[spans.length >> 1], (ends[ends.length - 1] - ends[0]) / MOST_BLOCKS, 1);
  return tests.map(({ sample }, index) =>
    realTime(sample.end) === null ? -1 - (index % MOST_BLOCKS) : Math.floor((sample.end - ends[0]) / length),
  );
}
