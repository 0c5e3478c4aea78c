import { OUTLOOK_LABELS, outlookOf, type Outlook } from "#lib/learning/evaluation/stopping.ts";
import { checkpointsOf } from "#lib/tasks/checkpoints.ts";
import { spreadWindows } from "#lib/tasks/frame.ts";
import { guessesOf } from "#lib/tasks/predictions.ts";
import type { SampleModel } from "#lib/tasks/window-learner.ts";
import type { Workspace } from "./workspace.ts";

const WATCHED_WINDOWS = 2000;

/** Null until there is a model from 50 labels ago to compare with. No test label has a say. */
export async function outlook(workspace: Workspace): Promise<{ outlook: Outlook | null }> {
  const checkpoints = checkpointsOf(workspace.dataset);
  const earlier = checkpoints.findLast(
    ({ labels }) => labels <= checkpoints[checkpoints.length - 1].labels - OUTLOOK_LABELS,
  );
  const windows = spreadWindows(workspace.dataset.frame.test, WATCHED_WINDOWS);
  if (!earlier || windows.last.length === 0) return { outlook: null };
  const classesBy = (model: SampleModel): number[] =>
    guessesOf(model, windows).map(({ classIndex }) => classIndex);
  return {
    outlook: outlookOf(classesBy(await workspace.modelAt(earlier)), classesBy(workspace.measuredModel)),
  };
}
