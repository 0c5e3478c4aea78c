import { trainingSettings, trainNetwork } from "./backpropagation.ts";
import { defineModel } from "./model.ts";
import { randomLayers, restoreNetwork } from "./network.ts";
import { preTrain } from "./pre-training.ts";
import { oneOf, realNumber, wholeNumber } from "./settings.ts";

export const deepNet = defineModel({
  name: "deep-net",
  summary: "A network whose hidden layers first learn from unlabelled samples, fine-tuned with dropout.",
  predicts: ["classes", "scores"],
  settings: [
    wholeNumber("layers", "hidden layers", 1, 4, 2),
    wholeNumber("neurons", "neurons in each hidden layer", 1, 256, 32),
    oneOf("preTraining", "how the hidden layers learn without labels", ["autoencoder", "rbm", "none"]),
    realNumber("dropout", "the share of hidden neurons left out of each step", 0, 0.9, 0.1),
    ...trainingSettings,
  ],
  train(examples, { layers, neurons, preTraining, ...training }, random, reference) {
    const hidden =
      preTraining === "none"
        ? randomLayers(examples.features.columns, layers, neurons, random)
        : preTrain(reference, preTraining, layers, neurons);
    return trainNetwork(examples, hidden, { ...training, activation: "tanh" }, random);
  },
  restore: restoreNetwork,
});
