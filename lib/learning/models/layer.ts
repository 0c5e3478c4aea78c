import { linearSoftmax, rowProducts } from "../kernels/products.ts";
import type { Matrix } from "../matrix.ts";

/** `Wx + b`, with a row of weights for each output. */
export interface Layer {
  weights: Matrix;
  biases: Float32Array;
}

/** A model's last layer: one output is a score as it stands, and several pass through a softmax. */
export function applyOutputLayer({ weights, biases }: Layer, inputs: Matrix): Matrix {
  if (biases.length > 1) return linearSoftmax(inputs, weights, biases);
  const scores = rowProducts(inputs, weights);
  for (let row = 0; row < scores.rows; row++) scores.values[row] += biases[0];
  return scores;
}

export function restoreLayer(layer: Layer): { predict: (features: Matrix) => Matrix } {
  return { predict: (features) => applyOutputLayer(layer, features) };
}
