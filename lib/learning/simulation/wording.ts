import type { Metric, Run } from "./result.ts";

export const metricNames: Record<Metric, string> = {
  balancedAccuracy: "Balanced accuracy",
  averagePrecision: "Average precision",
  explained: "Variance explained",
};

export function baselineName(metric: Metric): string {
  return metric === "explained" ? "Predicting the mean" : "Majority class";
}

export function percent(share: number, decimals = 1): string {
  return `${(100 * share).toFixed(decimals)}%`;
}

export function runName({ strategy, model }: Run): string {
  return model === "default" ? strategy : `${strategy} with ${model}`;
}

/** What a run needed to reach its level and what that saves, in a sentence or two. Empty without a level. */
export function describeRun({ strategy, level, labelsToLevel, saving }: Run): string {
  if (level === null) return "";
  if (labelsToLevel === null) return `Does not reach ${percent(level)} within the budget. No saving.`;
  const reach = `Reaches ${percent(level)} after ${labelsToLevel} labels.`;
  if (strategy === "random") return reach;
  if (!saving) return `${reach} To measure a saving, run random picks too, with two seeds or more.`;
  if (!saving.shown) return `${reach} No saving against random picks is shown.`;
  const { share, answers, worth } = saving;
  const interval = `${percent(share.low, 0)} to ${percent(share.high, 0)}`;
  const money = `${worth.value.toFixed(0)} (${worth.low.toFixed(0)} to ${worth.high.toFixed(0)})`;
  return `${reach} That is ${percent(share.value, 0)} fewer than random picks (${interval}): ${answers.value.toFixed(0)} answers, test answers included, worth ${money}.`;
}
