import type { Examples } from "#lib/learning/examples.ts";
import type { Matrix } from "#lib/learning/matrix.ts";
import type { Round } from "#lib/learning/round.ts";
import type { SampleModel, WindowLearner } from "./window-learner.ts";
import { packWindows, positionOf, windowAt, type LabelledWindow, type Windows } from "./windows.ts";

export interface EncodedLabels {
  examples: Examples;
  /** Each example's position. */
  labelled: number[];
}

/** In the order of their windows, so that the order of the answers changes no model. */
export function encodeInOrder(
  unordered: readonly LabelledWindow[],
  encode: (windows: Windows) => Matrix,
  { task, classCount }: { task: string; classCount: number },
): EncodedLabels {
  const labels = unordered.toSorted((a, b) => positionOf(a) - positionOf(b));
  const examples = {
    features: encode(packWindows(labels)),
    classes: Int32Array.from(labels, (label) => label.classIndex),
    weights: Float32Array.from(labels, (label) => label.weight),
    classCount,
    values: task === "score" ? Float32Array.from(labels, (label) => label.value!) : undefined,
  };
  return { examples, labelled: labels.map(positionOf) };
}

/** Runs a round, which knows only rows, on the windows that those rows stand for. */
export function learnerOver<Fit>(
  pool: Windows,
  round: Round<Fit>,
  encodeLabels: (labels: readonly LabelledWindow[]) => EncodedLabels,
  modelOf: (classifier: Fit) => SampleModel,
): WindowLearner {
  return {
    round({ labels, taken, batchSize, seed }) {
      const { classifier, batch } = round({
        ...encodeLabels(labels),
        taken: taken.map(positionOf),
        batchSize,
        seed,
      });
      return {
        picks: batch.map(({ row, reason }) => ({ window: windowAt(pool, row), reason })),
        model: modelOf(classifier),
      };
    },
  };
}
