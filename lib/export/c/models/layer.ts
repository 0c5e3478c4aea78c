import type { Layer } from "#lib/learning/models/layer.ts";
import { cArray, sourceFile } from "../syntax.ts";

/** The arrays `output_weights` and `output_biases`, with `dot` and `output_layer`. */
export function outputLayer({ weights, biases }: Layer): string {
  return `${cArray("output_weights", weights.values)}${cArray("output_biases", biases)}\n${sourceFile("layers.c")}`;
}

export function layerInC(layer: Layer): string {
  return `${outputLayer(layer)}
static void run_model(const float *features, double *out) {
  output_layer(output_weights, output_biases, features, FEATURES, out);
}
`;
}
