import { restoreLayer } from "./layer.ts";
import { fitRidge } from "./least-squares.ts";
import { defineModel } from "./model.ts";
import { realNumber } from "./settings.ts";

export const linear = defineModel({
  name: "linear",
  summary: "Multivariate least squares, with a ridge penalty.",
  predicts: ["scores"],
  settings: [
    realNumber("penalty", "how hard the weights are pulled to zero; 0 is plain least squares", 0, 1e6, 3),
  ],
  train: (examples, { penalty }) => fitRidge(examples, penalty),
  restore: restoreLayer,
});
