import { UserError } from "#lib/errors.ts";
import { findNamed } from "../named.ts";
import { blend } from "./blend.ts";
import { candlePatterns } from "./candle-patterns.ts";
import { deepNet } from "./deep-net.ts";
import { forest } from "./forest.ts";
import { indicatorRules } from "./indicator-rules.ts";
import { kMeans } from "./k-means.ts";
import { knn } from "./knn.ts";
import { linear } from "./linear.ts";
import type { ListedModel, Target } from "./model.ts";
import { naiveBayes } from "./naive-bayes.ts";
import { neuralNet } from "./neural-net.ts";
import { perceptron } from "./perceptron.ts";
import { polynomial } from "./polynomial.ts";
import { checkModelSettings, type ModelSettings } from "./settings.ts";
import { softmax } from "./softmax.ts";
import { svm } from "./svm.ts";
import { tree } from "./tree.ts";

export const models: readonly ListedModel[] = [
  blend,
  softmax,
  perceptron,
  neuralNet,
  deepNet,
  svm,
  knn,
  kMeans,
  naiveBayes,
  tree,
  forest,
  indicatorRules,
  candlePatterns,
  linear,
  polynomial,
];

export function modelsFor(target: Target): ListedModel[] {
  return models.filter(({ predicts }) => predicts.includes(target));
}

/** The named model with its settings fixed. It refuses a model that does not suit, and bad settings. */
export function chooseModel(name: string, target: Target, settings?: ModelSettings): ListedModel {
  const suitable = modelsFor(target);
  const unsuitable = models.find((model) => model.name === name && !suitable.includes(model));
  if (unsuitable) {
    const valid = suitable.map((model) => model.name).join(", ");
    throw new UserError(
      "invalid",
      `The ${name} model predicts ${unsuitable.predicts[0]}, not ${target}. Choose from: ${valid}.`,
    );
  }
  const model = findNamed(suitable, name, "model");
  checkModelSettings(model, settings);
  return { ...model, fit: (examples, reference, random) => model.fit(examples, reference, random, settings) };
}

/** Gives each of several models the settings that it has. One that none has is refused, as is a bad value. */
export function shareSettings(
  names: readonly string[],
  target: Target,
  given: ModelSettings = {},
): ModelSettings[] {
  const chosen = names.map((name) => chooseModel(name, target));
  const has = ({ settings }: ListedModel, key: string): boolean => settings.some(({ name }) => name === key);
  const stray = Object.keys(given).find((key) => !chosen.some((model) => has(model, key)));
  if (stray !== undefined) {
    const valid = chosen.map(
      ({ name, settings }) => `${name} has ${settings.map((one) => one.name).join(", ") || "none"}`,
    );
    throw new UserError("invalid", `No chosen model has a setting named "${stray}": ${valid.join("; ")}.`);
  }
  return chosen.map((model) =>
    checkModelSettings(model, Object.fromEntries(Object.entries(given).filter(([key]) => has(model, key)))),
  );
}
