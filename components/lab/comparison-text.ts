import { formatPercent } from "#components/ui/format.ts";
import type { Comparison } from "#lib/tasks/lab/compare.ts";
import type { Verdict } from "#lib/tasks/lab/verdict.ts";

export const metrics = {
  balancedAccuracy: {
    title: "Balanced accuracy",
    baseline: "Always one class",
    claimed: "Confidence",
    observed: "Share right",
    domain: [0, 1],
    calibration: "How often the likeliest class was right, by the model's confidence in it.",
    format: (value: number) => formatPercent(value, 1),
  },
  error: {
    title: "Error (RMS)",
    baseline: "Predicting the mean",
    claimed: "Predicted score",
    observed: "Given score",
    calibration: "The mean score that was given, by the one predicted.",
    format: (value: number) => value.toPrecision(3),
  },
} satisfies Record<Comparison["metric"], unknown>;

export const verdicts: Record<Verdict, { title: string; reason: string }> = {
  edge: { title: "An edge over the baseline", reason: "The whole interval is better than the baseline." },
  "no edge": { title: "No edge shown", reason: "The interval does not clear the baseline." },
  "too short": {
    title: "Too little history to tell",
    reason: "The tests span too few separate stretches of time for the interval to be trusted.",
  },
  "too many tries": {
    title: "No edge shown",
    reason:
      "The interval clears the baseline, but by less than luck would allow after this many comparisons.",
  },
  "shuffles match": { title: "No edge shown", reason: "Shuffled labels did as well too often." },
};

export const caveats: Record<Comparison["request"]["answers"]["kind"], string> = {
  labels:
    "Where the learner chose the labels, they are harder than typical samples, so these figures are worse than the learning curve's. They are hardest for the model in use, so a small lead over it means little.",
  "forward-return":
    "An edge here may be only that quiet markets stay quiet, which says nothing of direction or profit.",
};
