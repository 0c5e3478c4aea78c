import { createMatrix, rowOf, spreadRows, type Matrix } from "#lib/learning/matrix.ts";
import type { WindowModel } from "./window-learner.ts";
import { positionOf } from "./window-space.ts";
import { packWindows, type Window } from "./windows.ts";

const FOLDS = 10;
const STRETCHES = 100;
const MOST_TEACHERS = 1000;

/** What a model that was not taught each item makes of it, a row each. One that was would mostly just agree. */
export function outOfFold<Item extends Window>(
  items: readonly Item[],
  columns: number,
  fit: (teachers: Item[]) => WindowModel,
): Matrix {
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
  }
  return predictions;
}

/** How much likelier the best other class is than the given one: above 0, the model disagrees. */
export function doubtOf(probabilities: Float32Array, given: number): number {
  return Math.max(...probabilities.filter((_, index) => index !== given)) - probabilities[given];
}
