import { argmaxOfRow, rowOf } from "#lib/learning/matrix.ts";
import type { Dataset } from "#lib/tasks/dataset.ts";
import { splitOf } from "#lib/tasks/label-log.ts";
import { doubtOf, outOfFold } from "#lib/tasks/out-of-fold.ts";
import type { Windows } from "#lib/tasks/windows.ts";
import type { Workspace } from "./workspace.ts";

/** By sample id. `doubt` is above 0 where the model prefers another class to the label's. */
export type SecondOpinions = Record<string, { classCode: number; confidence: number; doubt: number }>;

/** Each label's class according to a model that was not taught it. */
export function secondOpinions(workspace: Workspace): SecondOpinions {
  const { dataset, classMeanings } = workspace;
  const inputs = [dataset.logPosition, dataset.learnerSettings(), classMeanings];
  return workspace.rememberThroughAppends("second opinions", inputs, () =>
    crossValidate(dataset, workspace.pool),
  );
}

function crossValidate(dataset: Dataset, pool: Windows): SecondOpinions {
  const { project } = dataset;
  if (new Set(dataset.trainingLabels().map(({ classIndex }) => classIndex)).size < 2) return {};
  const judged = dataset.labels().flatMap((label) => {
    const windows = dataset.labelledWindows([label]);
    return windows.length > 0 ? [{ ...windows[windows.length >> 1], label }] : [];
  });
  // Test labels teach nothing here either, or mending training labels would leak them into the measured model.
  const chances = outOfFold(judged, project.classes.length, (teachers) =>
    dataset.fit(
      teachers.map(({ label }) => label).filter((label) => splitOf(label, project) === "train"),
      pool,
    ),
  );
  const opinions = judged.map(({ label }, row) => {
    const [shares, likeliest] = [rowOf(chances, row), argmaxOfRow(chances, row)];
    const opinion = {
      classCode: project.classes[likeliest].code,
      confidence: shares[likeliest],
      doubt: doubtOf(shares, label.classIndex),
    };
    return [label.sample.id, opinion];
  });
  return Object.fromEntries(opinions);
}
