import { restoreLayer } from "./layer.ts";
import { fitRidge } from "./least-squares.ts";
import { defineModel } from "./model.ts";

export const linear = defineModel({
  name: "linear",
  summary: "Multivariate least squares, with a ridge penalty.",
  predicts: ["scores"],
  settings: [
    {
      name: "penalty",
      summary: "how hard the weights are pulled to zero; 0 is plain least squares",
      kind: "number",
      least: 0,
      most: 1e6,
      usual: 3,
    },
  ],
  train: (examples, { penalty }) => fitRidge(examples, penalty),
  restore: restoreLayer,
});
