import type { Network } from "#lib/learning/models/network.ts";
import { cArray } from "../syntax.ts";
import { outputLayer } from "./layer.ts";

const activations: Record<Network["activation"], string> = {
  relu: "fmax(0, sum)",
  tanh: "tanh(sum)",
  logistic: "0.5 + 0.5 * tanh(sum / 2)",
};

export function networkInC({ hidden, activation, output }: Network): string {
  const arrays = hidden.map(
    ({ weights, biases }, i) =>
      cArray(`weights_${i + 1}`, weights.values) + cArray(`biases_${i + 1}`, biases),
  );
  const steps = hidden.map(
    ({ weights: { rows, columns } }, i) => `  float layer_${i + 1}[${rows}];
  for (int i = 0; i < ${rows}; i++)
    layer_${i + 1}[i] = activate(biases_${i + 1}[i] + dot(weights_${i + 1} + i * ${columns}, layer_${i}, ${columns}));
`,
  );
  return `${arrays.join("")}${outputLayer(output)}
static double activate(double sum) { return ${activations[activation]}; }

static void run_model(const float *layer_0, double *out) {
${steps.join("")}  output_layer(output_weights, output_biases, layer_${hidden.length}, ${output.weights.columns}, out);
}
`;
}
