import { spreadRows } from "#lib/learning/matrix.ts";
import type { Dataset } from "#lib/tasks/dataset.ts";
import { fitUntil, guessesOf } from "#lib/tasks/predictions.ts";
import { packWindows } from "#lib/tasks/windows.ts";
import type { Workspace } from "./workspace.ts";

const FOLDS = 5;
const STRETCHES = 40;
const MOST_TEACHERS = 1000;

/** By sample id. */
export type SecondOpinions = Record<string, { classCode: number; confidence: number }>;

/** Each label's class according to a model that was not taught it. One that was would mostly just agree. */
export function secondOpinions(workspace: Workspace): SecondOpinions {
  const { dataset, classMeanings } = workspace;
  const inputs = [dataset.logPosition, dataset.learnerSettings(), classMeanings];
  return workspace.remember("second opinions", inputs, () => crossValidate(dataset));
}

function crossValidate(dataset: Dataset): SecondOpinions {
  const judged = dataset
    .labels()
    .flatMap((label) => {
      const windows = dataset.labelledWindows([label]);
      return windows.length > 0 ? [{ label, window: windows[windows.length >> 1] }] : [];
    })
    .toSorted((a, b) => a.window.market - b.window.market || a.window.last - b.window.last);
  // Neighbours are near copies, so they leave the training set together.
  const foldOf = (index: number): number => Math.floor((STRETCHES * index) / judged.length) % FOLDS;
  const opinions: SecondOpinions = {};
  for (let fold = 0; fold < FOLDS; fold++) {
    const inside = judged.filter((_, index) => foldOf(index) === fold);
    const outside = judged.filter((_, index) => foldOf(index) !== fold);
    const teachers = [...spreadRows(outside.length, MOST_TEACHERS)].map((row) => outside[row].label);
    if (inside.length === 0 || new Set(teachers.map(({ classIndex }) => classIndex)).size < 2) continue;
    const model = fitUntil(dataset, teachers, Infinity);
    for (const [row, guess] of guessesOf(model, packWindows(inside.map(({ window }) => window))).entries()) {
      const classCode = dataset.project.classes[guess.classIndex].code;
      opinions[inside[row].label.sample.id] = { classCode, confidence: guess.confidence };
    }
  }
  return opinions;
}
