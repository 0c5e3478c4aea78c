import type { Trees } from "#lib/learning/kernels/trees.ts";
import { cArray } from "../syntax.ts";

/** Defines a function that takes the features and writes the mean of their leaves. */
export function treesInC({ count, feature, threshold, child, outputs }: Trees, name = "run_model"): string {
  const arrays = {
    node_feature: feature,
    node_threshold: threshold,
    node_child: child,
    node_outputs: outputs.values,
  };
  return `${Object.entries(arrays)
    .map(([array, values]) => cArray(array, values))
    .join("")}
static void ${name}(const float *features, double *out) {
  for (int c = 0; c < OUTPUTS; c++) out[c] = 0;
  for (int root = 0; root < ${count}; root++) {
    int32_t node = root;
    while (node_feature[node] >= 0)
      node = node_child[node] + (features[node_feature[node]] > node_threshold[node]);
    for (int c = 0; c < OUTPUTS; c++) out[c] += (double)node_outputs[node * OUTPUTS + c] / ${count};
  }
}
`;
}
