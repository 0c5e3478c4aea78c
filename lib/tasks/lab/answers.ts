import { UserError } from "#lib/errors.ts";
import { spreadRows } from "#lib/learning/matrix.ts";
import { closeTime } from "#lib/market/interval.ts";
import type { ComparisonRequest } from "#lib/schemas/lab.ts";
import type { Dataset } from "../dataset.ts";
import { splitOf } from "../label-log.ts";
import { forwardReturnOracle, pairedMirror } from "../oracles.ts";
import type { LearnerSettings } from "../window-learner.ts";
import { positionOf, type Window } from "../windows.ts";
import type { DatedLabel } from "./folds.ts";

/** Windows a candle apart are near copies, so more would cost time and tell little. */
const MOST_LABELS = 6000;

export interface Answers {
  labels: DatedLabel[];
  /** What differs from the project's learner. */
  overrides?: Pick<LearnerSettings, "task" | "classCount" | "mirror">;
}

/** All come from before the project's cut, so that choosing a model leaves its hold-out untouched. */
export function answersFor(dataset: Dataset, source: ComparisonRequest["answers"]): Answers {
  const answers = source.kind === "labels" ? ownLabels(dataset) : forwardReturns(dataset, source);
  if (new Set(answers.labels.map(({ classIndex, value }) => value ?? classIndex)).size === 1) {
    const remedy = source.kind === "labels" ? "Label more samples." : "Change the threshold.";
    throw new UserError("invalid", `Every answer is the same, so there is nothing to tell apart. ${remedy}`);
  }
  return answers;
}

function ownLabels(dataset: Dataset): Answers {
  const given = thinned(
    dataset
      .labelsAsKnown()
      .filter((label) => !label.hindsight && splitOf(label, dataset.project) === "train"),
  );
  const labels = given.flatMap((label) =>
    dataset
      .labelledWindows([label])
      .map((window) => ({ ...window, ...dataset.spanOf(window), knownAt: label.knownAt })),
  );
  return { labels };
}

function forwardReturns(
  dataset: Dataset,
  { lookahead, threshold }: { lookahead: number; threshold: number },
): Answers {
  const { markets, project } = dataset;
  const oracle = forwardReturnOracle(markets, lookahead, threshold);
  const known = ({ market, last }: Window): number =>
    closeTime(markets[market].candles.time[last + lookahead], markets[market].interval);
  let taught = -Infinity;
  const labels = thinned(
    oracle.labels.filter((label) => label.last >= project.window - 1 && known(label) <= project.cut),
  ).map((label) => {
    const testOnly = positionOf(label) < taught + lookahead;
    if (!testOnly) taught = positionOf(label);
    return { ...label, ...dataset.spanOf(label), knownAt: known(label), testOnly };
  });
  const mirror = pairedMirror(["buy:sell"], oracle.classNames);
  return { labels, overrides: { task: "regime", classCount: oracle.classNames.length, mirror } };
}

function thinned<T>(all: readonly T[]): T[] {
  return Array.from(spreadRows(all.length, MOST_LABELS), (row) => all[row]);
}
