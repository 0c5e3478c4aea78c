import { createMatrix, rowOf, spreadRows, type Matrix } from "#lib/learning/matrix.ts";
import type { Fitting } from "#lib/schemas/fitting.ts";
import type { SampleModel } from "./window-learner.ts";
import { packWindows, positionOf, type Window } from "./windows.ts";

const FOLDS = 10;
const STRETCHES = 100;
const MOST_TEACHERS = 1000;

type Fit<Item> = (teachers: Item[], changes: Partial<Fitting>) => SampleModel;

/** What a model that was not taught each item makes of it, a row each. One that was would mostly just agree. */
function* outOfFold<Item extends Window>(
  items: readonly Item[],
  columns: number,
  fit: (teachers: Item[]) => ReturnType<Fit<Item>>,
): Generator<void, Matrix> {
  const inTime = [...items.keys()].toSorted((a, b) => positionOf(items[a]) - positionOf(items[b]));
  // Neighbours are near copies, so they leave the training set together.
  const foldOf = (place: number): number =>
    Math.floor((Math.min(STRETCHES, items.length) * place) / items.length) % FOLDS;
  const predictions = createMatrix(items.length, columns);
  for (const [fold, inside] of Map.groupBy(inTime, (_, place) => foldOf(place))) {
    const outside = inTime.filter((_, place) => foldOf(place) !== fold);
    const model = fit(Array.from(spreadRows(outside.length, MOST_TEACHERS), (row) => items[outside[row]]));
    const predicted = model.predict(packWindows(inside.map((index) => items[index])));
    for (const [row, index] of inside.entries()) rowOf(predictions, index).set(rowOf(predicted, row));
    yield;
  }
  return predictions;
}

/**
 * Out-of-fold class probabilities from the project's own model, and a doubt that is above 0 where the given class
 * is less likely than not. A rival shares in the doubt: on planted mistakes the pair finds more than either alone.
 */
export function* judgeLabels<Item extends Window & { classIndex: number }>(
  items: readonly Item[],
  classCount: number,
  rivalModel: string,
  fit: Fit<Item>,
): Generator<void, { probabilities: Matrix; doubts: number[] }> {
  const own = yield* outOfFold(items, classCount, (teachers) => fit(teachers, {}));
  const rival = yield* outOfFold(items, classCount, (teachers) =>
    fit(teachers, { model: rivalModel, modelSettings: {} }),
  );
  const doubts = items.map(
    ({ classIndex }, row) => 0.5 - (rowOf(own, row)[classIndex] + 2 * rowOf(rival, row)[classIndex]) / 3,
  );
  return { probabilities: own, doubts };
}
