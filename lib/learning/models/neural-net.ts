import { activations } from "../kernels/sheets.ts";
import { trainingSettings, trainNetwork } from "./backpropagation.ts";
import { defineModel } from "./model.ts";
import { randomLayers, restoreNetwork } from "./network.ts";
import { oneOf, wholeNumber } from "./settings.ts";

export const neuralNet = defineModel({
  name: "neural-net",
  summary: "A feed-forward network, trained by backpropagation.",
  predicts: ["classes", "scores"],
  settings: [
    wholeNumber("layers", "hidden layers", 1, 4, 1),
    wholeNumber("neurons", "neurons in each hidden layer", 1, 256, 32),
    oneOf("activation", "what each hidden neuron applies", activations),
    ...trainingSettings,
  ],
  train(examples, { layers, neurons, ...training }, random) {
    const hidden = randomLayers(examples.features.columns, layers, neurons, random);
    return trainNetwork(examples, hidden, { ...training, dropout: 0 }, random);
  },
  restore: restoreNetwork,
});
