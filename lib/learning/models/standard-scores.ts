import type { Examples } from "../examples.ts";
import type { Layer } from "./layer.ts";

/** Fits scores as standard ones, so that no setting depends on their units, and gives the last layer in those units. */
export function onStandardScores<Model extends { output: Layer }>(
  { values, weights }: Examples,
  fit: (standard: Float32Array) => Model,
): Model {
  const scores = values!;
  const total = weights.reduce((sum, weight) => sum + weight, 0) || 1;
  const mean = scores.reduce((sum, score, row) => sum + weights[row] * score, 0) / total;
  const spread = Math.sqrt(
    scores.reduce((sum, score, row) => sum + weights[row] * (score - mean) ** 2, 0) / total,
  );
  const model = fit(scores.map((score) => (spread > 0 ? (score - mean) / spread : 0)));
  return { ...model, output: rescaled(model.output, spread, [mean]) };
}

/** The layer whose outputs are `factor` times these, plus the offsets. */
export function rescaled({ weights, biases }: Layer, factor: number, offsets: ArrayLike<number>): Layer {
  return {
    weights: { ...weights, values: weights.values.map((weight) => factor * weight) },
    biases: biases.map((bias, output) => factor * bias + offsets[output]),
  };
}
