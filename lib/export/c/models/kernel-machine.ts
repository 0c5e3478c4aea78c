import type { Kernel, KernelMachine } from "#lib/learning/models/kernel-machine.ts";
import { cArray, cDefines } from "../syntax.ts";
import { outputLayer } from "./layer.ts";

const kernels: Record<Kernel["name"], string> = {
  rbf: "exp(GAMMA * (2 * dot(a, b, FEATURES) - dot(a, a, FEATURES) - dot(b, b, FEATURES)))",
  linear: "GAMMA * dot(a, b, FEATURES)",
  polynomial: "pow(GAMMA * dot(a, b, FEATURES) + 1, DEGREE)",
  sigmoid: "tanh(GAMMA * dot(a, b, FEATURES))",
};

export function kernelMachineInC({ kernel, vectors, output }: KernelMachine): string {
  return `${cDefines({ VECTORS: vectors.rows, GAMMA: kernel.gamma, DEGREE: kernel.degree })}
${cArray("vectors", vectors.values)}${outputLayer(output)}
static double kernel(const float *a, const float *b) { return ${kernels[kernel.name]}; }

static void run_model(const float *features, double *out) {
  float likeness[MAX(1, VECTORS)] = {0};
  for (int i = 0; i < VECTORS; i++) likeness[i] = kernel(vectors + i * FEATURES, features);
  output_layer(output_weights, output_biases, likeness, VECTORS, out);
}
`;
}
