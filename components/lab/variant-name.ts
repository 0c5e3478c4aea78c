import { usualFitting, type Fitting } from "#lib/schemas/fitting.ts";

/** The model, and whatever else is not as usual. */
export function variantName(variant: Fitting): string {
  const { model, modelSettings, features, scaling, balancing, preselection, keptFeatures } = variant;
  const details = [
    ...Object.entries(modelSettings).map((entry) => entry.join(" ")),
    features !== usualFitting.features && `${features} features`,
    scaling !== usualFitting.scaling && `${scaling} scaling`,
    balancing !== usualFitting.balancing && balancing,
    preselection !== usualFitting.preselection && `${keptFeatures} by ${preselection}`,
  ].filter(Boolean);
  return details.length > 0 ? `${model} (${details.join(", ")})` : model;
}
