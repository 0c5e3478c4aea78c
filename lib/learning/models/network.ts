import { asPrediction, forward, type Stage } from "../kernels/forward.ts";
import { activate, type Activation } from "../kernels/sheets.ts";
import { createMatrix } from "../matrix.ts";
import type { Random } from "../random.ts";
import type { Layer } from "./layer.ts";
import type { Classifier } from "./model.ts";
import { affordableRows } from "./speed.ts";

export interface Network {
  hidden: Layer[];
  /** Follows every hidden layer. */
  activation: Activation;
  /** See `applyOutputLayer`. */
  output: Layer;
}

/** Weights that keep the spread of a signal from layer to layer. Glorot and Bengio, 2010. */
export function randomLayer(inputs: number, outputs: number, random: Random): Layer {
  const weights = createMatrix(outputs, inputs);
  const reach = Math.sqrt(6 / (inputs + outputs));
  for (let i = 0; i < weights.values.length; i++) weights.values[i] = reach * (2 * random() - 1);
  return { weights, biases: new Float32Array(outputs) };
}

export function randomLayers(inputs: number, count: number, neurons: number, random: Random): Layer[] {
  return Array.from({ length: count }, (_, i) => randomLayer(i === 0 ? inputs : neurons, neurons, random));
}

export function hiddenStage(layer: Layer, activation: Activation): Stage {
  return { ...layer, finish: (outputs) => activate(outputs, activation) };
}

export function restoreNetwork({ hidden, activation, output }: Network): Classifier {
  const stages = [...hidden.map((layer) => hiddenStage(layer, activation)), output];
  return {
    affordableRows: affordableRows(stages.reduce((work, { weights }) => work + weights.values.length, 0)),
    predict: (features) => asPrediction(forward(features, stages)),
  };
}
