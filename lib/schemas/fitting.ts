import { z } from "zod";

export const scalings = [
  { name: "standard", summary: "By mean and standard deviation." },
  { name: "robust", summary: "By median and quartiles, which outliers hardly move." },
  { name: "range", summary: "By the least and greatest value." },
] as const;

export const balancings = [
  { name: "none", summary: "Labels count as they are. The default model balances its own outputs." },
  { name: "weights", summary: "Labels of rare classes weigh more." },
  { name: "oversample", summary: "Labels of rare classes are repeated." },
  { name: "undersample", summary: "Labels of common classes are left out at random." },
] as const;

export const preselections = [
  { name: "none", summary: "The model reads every feature." },
  { name: "correlation", summary: "Those most correlated with the labels, without near copies." },
  { name: "significance", summary: "Those that pass an F test at 5%, strongest first." },
  { name: "mutual-information", summary: "Those that tell most about the labels, in a line or not." },
  { name: "validation", summary: "Added one by one while they help on labels held back." },
] as const;

function oneOf<Name extends string>(choices: readonly { name: Name }[]): z.ZodEnum<{ [Key in Name]: Key }> {
  return z.enum(choices.map(({ name }) => name)) as z.ZodEnum<{ [Key in Name]: Key }>;
}

/** How a model is made from labels. Every step learns from training data alone. */
export const Fitting = z.object({
  model: z.string(),
  /** By name. The catalogue lists each model's, and those left out take their usual values. */
  modelSettings: z.record(z.string(), z.union([z.number(), z.string()])),
  features: z.string(),
  scaling: oneOf(scalings),
  balancing: oneOf(balancings),
  preselection: oneOf(preselections),
  /** The most that preselection keeps. */
  keptFeatures: z.int().min(1).max(200),
});
export type Fitting = z.infer<typeof Fitting>;

export const usualFitting: Fitting = {
  model: "default",
  modelSettings: {},
  features: "default",
  scaling: "standard",
  balancing: "none",
  preselection: "none",
  keptFeatures: 12,
};

/** One model's settings mean nothing to another, so a change of model drops them. */
export function reviseFitting<Settings extends Fitting>(
  before: Settings,
  changes: Partial<Settings> = {},
): Settings {
  const sameModel = (changes.model ?? before.model) === before.model;
  return { ...before, modelSettings: sameModel ? before.modelSettings : {}, ...changes };
}
