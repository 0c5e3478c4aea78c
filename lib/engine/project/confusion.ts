import { confusionMatrix, precision, recall } from "#lib/learning/evaluation/confusion.ts";
import { guessesFor, testLabelsOf } from "./test-labels.ts";
import type { Workspace } from "./workspace.ts";

const MOST_SAMPLES_IN_CELL = 60;

export interface ConfusionReport {
  /** By the analyst's class, then by the model's. */
  cells: { count: number; sampleIds: string[] }[][];
  classes: { precision: number | null; recall: number | null }[];
}

/** Today's measured model against the blind test answers. */
export function confusion(workspace: Workspace): ConfusionReport {
  const { project } = workspace.dataset;
  const tests = testLabelsOf(workspace);
  const predicted = guessesFor(workspace, workspace.measuredModel, tests).map(({ classIndex }) => classIndex);
  const counts = confusionMatrix(
    tests.map(({ classIndex }) => classIndex),
    predicted,
    project.classes.length,
  );
  const samplesIn = (row: number, column: number): string[] =>
    tests
      .filter(({ classIndex }, index) => classIndex === row && predicted[index] === column)
      .slice(-MOST_SAMPLES_IN_CELL)
      .map(({ sample }) => sample.id);
  return {
    cells: counts.map((cells, row) =>
      cells.map((count, column) => ({ count, sampleIds: samplesIn(row, column) })),
    ),
    classes: counts.map((_, index) => ({
      precision: precision(counts, index),
      recall: recall(counts, index),
    })),
  };
}
