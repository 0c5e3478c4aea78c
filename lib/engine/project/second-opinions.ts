import { argmaxOfRow, rowOf } from "#lib/learning/matrix.ts";
import { Dataset } from "#lib/tasks/dataset.ts";
import { judgeLabels } from "#lib/tasks/out-of-fold.ts";
import { learningOf } from "#lib/tasks/window-learner.ts";
import type { Windows } from "#lib/tasks/windows.ts";
import type { Workspace } from "./workspace.ts";

/** By sample id. `doubt` is above 0 where the label is less likely right than not. */
export type SecondOpinions = Record<string, { classCode: number; confidence: number; doubt: number }>;

/** Each label's class according to a model that was not taught it. Rounds go on between its twenty fits. */
export function* secondOpinions(workspace: Workspace): Generator<void, SecondOpinions> {
  const { dataset, classMeanings, pool } = workspace;
  const inputs = [dataset.logPosition, dataset.learnerSettings(), classMeanings];
  const kept = workspace.rememberThroughAppends<{ opinions?: SecondOpinions }>(
    "second opinions",
    inputs,
    () => ({}),
  );
  return (kept.opinions ??= yield* crossValidate(dataset, pool));
}

function* crossValidate(dataset: Dataset, pool: Windows): Generator<void, SecondOpinions> {
  const { project, sources } = dataset;
  if (new Set(dataset.trainingLabels().map(({ classIndex }) => classIndex)).size < 2) return {};
  const judged = dataset.labels().flatMap((label) => {
    const windows = dataset.labelledWindows([label]);
    return windows.length > 0
      ? [{ ...windows[windows.length >> 1], classIndex: label.classIndex, label }]
      : [];
  });
  const { rival } = learningOf(project.task);
  // Test labels teach nothing here either, or mending training labels would leak them into the measured model.
  const { probabilities, doubts } = yield* judgeLabels(
    judged,
    project.classes.length,
    rival,
    (teachers, changes) => {
      const labels = teachers.map(({ label }) => label).filter((label) => dataset.splitOf(label) === "train");
      return new Dataset({ ...project, settings: { ...project.settings, ...changes } }, sources, []).fit(
        labels,
        pool,
      );
    },
  );
  const opinions = judged.map(({ label }, row) => {
    const likeliest = argmaxOfRow(probabilities, row);
    const confidence = rowOf(probabilities, row)[likeliest];
    return [label.sample.id, { classCode: project.classes[likeliest].code, confidence, doubt: doubts[row] }];
  });
  return Object.fromEntries(opinions);
}
