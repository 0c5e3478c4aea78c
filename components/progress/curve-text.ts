import type { Curve } from "#lib/engine/project/curve.ts";

export function whyNoCurve({ testLabels, testLabelsNeeded }: Curve): string {
  return testLabels < testLabelsNeeded
    ? `Too few test labels for a figure: ${testLabels} of ${testLabelsNeeded}. One sample in five is a blind test.`
    : "No figure yet: it takes training labels, and test labels of two classes.";
}
