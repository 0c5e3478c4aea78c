import type { EpochMs } from "#lib/market/time.ts";
import type { LabelEntry } from "#lib/schemas/labels.ts";
import type { Label } from "#lib/tasks/dataset.ts";
import { guessesOf, type Guess } from "#lib/tasks/predictions.ts";
import type { SampleModel } from "#lib/tasks/window-learner.ts";
import { packWindows } from "#lib/tasks/windows.ts";
import type { Workspace } from "./workspace.ts";

/** The blind labels that a model trained up to `cut` can be tested on. */
export function testLabelsOf({ dataset }: Workspace, cut: EpochMs = dataset.project.cut): Label[] {
  const isTestable = ({ sample }: LabelEntry): boolean => {
    if (sample.start < cut) return false;
    // A later import may have dropped the sample, or found an earlier copy of its story.
    const window = dataset.windowOf(sample);
    return window.last >= 0 && !(dataset.spanOf(window).start < cut);
  };
  return dataset.labels(dataset.testAnswers().filter(isTestable));
}

const guessesByModel = new WeakMap<SampleModel, Map<string, Guess>>();

/** A model's guess for each label's sample. A past model is asked about each sample only once. */
export function guessesFor({ dataset }: Workspace, model: SampleModel, labels: readonly Label[]): Guess[] {
  const known = guessesByModel.getOrInsert(model, new Map());
  const fresh = labels.filter(({ sample }) => !known.has(sample.id));
  const guesses = guessesOf(model, packWindows(fresh.map(({ sample }) => dataset.windowOf(sample))));
  for (const [index, { sample }] of fresh.entries()) known.set(sample.id, guesses[index]);
  return labels.map(({ sample }) => known.get(sample.id)!);
}
