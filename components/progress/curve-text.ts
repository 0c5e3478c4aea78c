import { formatPercent } from "#components/ui/format.ts";
import type { Curve, CurveMetric } from "#lib/engine/project/curve.ts";

export const metricTexts: Record<
  CurveMetric,
  { name: string; baseline: string; format: (value: number) => string }
> = {
  balancedAccuracy: {
    name: "Balanced accuracy",
    baseline: "Always the commonest class",
    format: (share) => formatPercent(share),
  },
  error: { name: "Error (RMS)", baseline: "Always the mean", format: (error) => error.toFixed(2) },
};

export function whyNoCurve({ testLabels, testLabelsNeeded }: Curve): string {
  return testLabels < testLabelsNeeded
    ? `Too few test labels for a figure: ${testLabels} of ${testLabelsNeeded}. One sample in five is a blind test.`
    : "No figure yet: it takes training labels, and test labels of two classes.";
}
