import type { Blend } from "#lib/learning/models/blend.ts";
import { cArray, cNumber } from "../syntax.ts";
import { outputLayer } from "./layer.ts";
import { treesInC } from "./trees.ts";

const BALANCE = `  double total = 0;
  for (int c = 0; c < OUTPUTS; c++) total += out[c] /= divisors[c];
  for (int c = 0; c < OUTPUTS; c++) out[c] /= total;
`;

export function blendInC({ linear, trees, treeShare, divisors }: Blend): string {
  return `${divisors ? cArray("divisors", divisors) : ""}${outputLayer(linear)}
${treesInC(trees, "run_trees")}
static void run_model(const float *features, double *out) {
  double votes[OUTPUTS];
  run_trees(features, votes);
  output_layer(output_weights, output_biases, features, FEATURES, out);
  for (int c = 0; c < OUTPUTS; c++) out[c] += ${cNumber(treeShare)} * (votes[c] - out[c]);
${divisors ? BALANCE : ""}}
`;
}
