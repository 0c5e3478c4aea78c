import { z } from "zod";
import { balancings, keptFeatures, preselections, scalings } from "#lib/tasks/fitting-steps.ts";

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
  keptFeatures: z.int().min(keptFeatures.least).max(keptFeatures.most),
});
export type Fitting = z.infer<typeof Fitting>;

export const usualFitting: Fitting = {
  model: "default",
  modelSettings: {},
  features: "default",
  scaling: "standard",
  balancing: "none",
  preselection: "none",
  keptFeatures: keptFeatures.usual,
};

/** One model's settings mean nothing to another, so a change of model drops them. */
export function reviseFitting<Settings extends Fitting>(
  before: Settings,
  changes: Partial<Settings> = {},
): Settings {
  const sameModel = (changes.model ?? before.model) === before.model;
  return { ...before, modelSettings: sameModel ? before.modelSettings : {}, ...changes };
}
