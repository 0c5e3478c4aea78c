import { UserError } from "#lib/errors.ts";
import { createMatrix } from "#lib/learning/matrix.ts";
import type { SampleModel } from "./window-learner.ts";

/** A score project's classes are the steps of its scale, each named by its number. */
export function stepsOf(classes: readonly { name: string }[]): number[] {
  const steps = classes.map(({ name }) => Number(name.replace("−", "-")));
  const fault = classes.find(
    (_, index) => !Number.isFinite(steps[index]) || steps.indexOf(steps[index]) < index,
  );
  if (fault)
    throw new UserError(
      "invalid",
      `Each step of a scale needs a number of its own as its name, not "${fault.name}".`,
    );
  return steps;
}

export function nearestStep(steps: readonly number[], value: number): number {
  const distances = steps.map((step) => Math.abs(step - value));
  return distances.indexOf(Math.min(...distances));
}

/** Shares each predicted number between the two steps around it, so that whatever shows classes can show scores. */
export function onSteps(model: SampleModel, steps: readonly number[]): SampleModel {
  const ascending = [...steps.keys()].toSorted((a, b) => steps[a] - steps[b]);
  return {
    ...model,
    predict(windows) {
      const { values } = model.predict(windows);
      const shares = createMatrix(values.length, steps.length);
      for (const [row, value] of values.entries()) {
        let upper = 1;
        while (upper < steps.length - 1 && steps[ascending[upper]] < value) upper++;
        const [below, above] = [ascending[upper - 1], ascending[upper]];
        const share = Math.min(1, Math.max(0, (value - steps[below]) / (steps[above] - steps[below])));
        shares.values[row * steps.length + below] = 1 - share;
        shares.values[row * steps.length + above] = share;
      }
      return shares;
    },
  };
}

/** The number that `onSteps` shared out, kept within the scale. */
export function valueOn(steps: readonly number[], shares: ArrayLike<number>): number {
  return steps.reduce((value, step, index) => value + step * shares[index], 0);
}
