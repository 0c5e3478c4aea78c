import type { Examples } from "../examples.ts";
import type { Matrix } from "../matrix.ts";
import type { Named } from "../named.ts";
import type { Random } from "../random.ts";
import { checkModelSettings, type ModelSettings, type Setting, type ValuesOf } from "./settings.ts";

export interface Classifier {
  /** Class probabilities, a row for each sample. For scores there is one column: the value. */
  predict: (features: Matrix) => Matrix;
  /** How many samples it can score while the analyst answers one. In a larger pool it scores a shortlist. */
  affordableRows?: number;
  /** Fits models of different kinds on the same labels. Without it, a committee resamples the labels. */
  committee?: () => Classifier[];
}

export interface Fitted<Parameters = unknown> extends Classifier {
  /** All that was learnt, as plain data and typed arrays: see parameters-json.ts. It reads scaled features. */
  parameters: Parameters;
}

/** What a round needs. */
export interface Model<Fit extends Classifier = Classifier> extends Named {
  /** Works with no examples, and with classes that have none. `reference` is a sample of the unlabelled pool. */
  fit(examples: Examples, reference: Matrix, random: Random): Fit;
}

export type Target = "classes" | "scores";

/** What forms and help say of a model. Plain JSON. */
export interface ModelFacts<List extends readonly Setting[] = readonly Setting[]> extends Named {
  predicts: readonly Target[];
  settings: List;
  /** The feature set that "default" means for it, if not the task's. */
  features?: string;
  /** Whether it needs every column of that set, whatever features are chosen. */
  readsNoOthers?: boolean;
}

/** An entry of the registry. */
export interface ListedModel<Parameters = unknown> extends ModelFacts {
  fit(examples: Examples, reference: Matrix, random: Random, settings?: ModelSettings): Fitted<Parameters>;
  /** A pure function of the parameters. */
  restore(parameters: Parameters): Classifier;
}

export function defineModel<Parameters, const List extends readonly Setting[]>({
  train,
  ...model
}: ModelFacts<List> & {
  train: (examples: Examples, settings: ValuesOf<List>, random: Random, reference: Matrix) => Parameters;
  restore: (parameters: Parameters) => Classifier;
}): ListedModel<Parameters> {
  return {
    ...model,
    fit(examples, reference, random, settings) {
      const parameters = train(examples, checkModelSettings(model, settings), random, reference);
      return { ...model.restore(parameters), parameters };
    },
  };
}
