import type { Fitting } from "#lib/schemas/fitting.ts";
import type { Examples } from "../examples.ts";
import { createMatrix, type Matrix } from "../matrix.ts";
import type { Fitted, ListedModel } from "../models/model.ts";
import type { Random } from "../random.ts";
import { balanceClasses } from "./balancing.ts";
import { preselect } from "./preselection.ts";

export type Steps = Partial<Pick<Fitting, "balancing" | "preselection" | "keptFeatures">>;

export interface FittedPipeline extends Fitted {
  /** The features that preselection kept. The model was fitted with the rest at zero, and must read them so. */
  kept?: number[];
}

export interface Pipeline extends ListedModel {
  fit(examples: Examples, reference: Matrix, random: Random): FittedPipeline;
}

/** Puts the steps inside `fit`, so that whatever fits the model, in a round or a fold, repeats them on its own labels. */
export function withSteps(
  model: ListedModel,
  { balancing = "none", preselection = "none", keptFeatures = Infinity }: Steps,
): Pipeline {
  return {
    ...model,
    fit(labelled, reference, random) {
      const kept = model.readsNoOthers ? undefined : preselect(labelled, preselection, keptFeatures);
      const examples = balanceClasses(labelled, balancing, random);
      if (!kept) return model.fit(examples, reference, random);
      const fitted = model.fit(
        { ...examples, features: only(kept, examples.features) },
        only(kept, reference),
        random,
      );
      return { ...fitted, kept, predict: (features) => fitted.predict(only(kept, features)) };
    },
  };
}

/** Zeroing the others, where dropping them would do, leaves every feature its index in the model's parameters. */
function only(kept: readonly number[], { rows, columns, values }: Matrix): Matrix {
  const masked = createMatrix(rows, columns);
  for (let offset = 0; offset < values.length; offset += columns) {
    for (const feature of kept) masked.values[offset + feature] = values[offset + feature];
  }
  return masked;
}
