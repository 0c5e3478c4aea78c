import { UserError } from "#lib/errors.ts";
import { withMirrorImages, type Examples } from "../examples.ts";
import { activate, activations, spanOf, Workbench, type Activation, type Sheet } from "../kernels/sheets.ts";
import { simd } from "../kernels/simd.ts";
import { BATCH, Trainee } from "../kernels/trainee.ts";
import { rowOf, type Matrix } from "../matrix.ts";
import { randomIndex, type Random } from "../random.ts";
import type { Layer } from "./layer.ts";
import { randomLayer, type Network } from "./network.ts";
import { realNumber, wholeNumber } from "./settings.ts";
import { onStandardScores } from "./standard-scores.ts";

const MOST_STEPS = 20_000;
/** No healthy weight comes near this, and below it no prediction overflows. */
const LARGEST_WEIGHT = 1e4;
/** Each step's dropout is a random stretch of one long mask, with this many starts to choose from. */
const MASK_STARTS = 4096;

export const trainingSettings = [
  wholeNumber("epochs", "passes over the labels", 1, 5000, 60),
  realNumber("learningRate", "the size of the first step, which then falls to zero", 1e-5, 10, 0.05),
  realNumber("momentum", "the share of each step that carries into the next", 0, 0.999, 0.9),
  realNumber("penalty", "how hard the weights are pulled to zero", 0, 1000, 2),
] as const;

export interface Training {
  activation: Activation;
  epochs: number;
  learningRate: number;
  momentum: number;
  penalty: number;
  dropout: number;
}

export function stepsFor(rows: number, epochs: number): number {
  return Math.min(MOST_STEPS, epochs * Math.ceil(rows / BATCH));
}

/** Fills `inputs` with random rows, and returns which. */
export function drawBatch(samples: Matrix, inputs: Sheet, { memory }: Workbench, random: Random): number[] {
  const rows = [];
  for (let i = 0; i < BATCH; i++) {
    rows.push(randomIndex(samples.rows, random));
    memory.set(rowOf(samples, rows[i]), inputs.at + i * inputs.stride);
  }
  return rows;
}

/** Trains the hidden layers, and a new last one, by stochastic gradient descent. Rumelhart et al., 1986. */
export function trainNetwork(
  labelled: Examples,
  hidden: Layer[],
  training: Training,
  random: Random,
): Network {
  const examples = withMirrorImages(labelled);
  const decay = training.penalty / Math.max(BATCH, labelled.features.rows);
  const train = (values?: Float32Array): Network =>
    descend({ ...examples, values }, hidden, training, decay, random);
  return examples.values ? onStandardScores(examples, train) : train();
}

function descend(
  examples: Examples,
  start: Layer[],
  training: Training,
  decay: number,
  random: Random,
): Network {
  const { features, classCount } = examples;
  const { activation, epochs, learningRate, momentum, dropout } = training;
  const neurons = start[start.length - 1].biases.length;
  const bench = new Workbench();
  const layers = [...start, randomLayer(neurons, classCount, random)].map(
    (layer) => new Trainee(bench, layer),
  );
  const last = layers[start.length];
  // What each layer reads: the features, or what dropout leaves of the layer before.
  const inputs = [
    bench.allocate(BATCH, features.columns),
    ...start.map(() => bench.allocate(BATCH, neurons)),
  ];
  const mask = bench.allocate(1, MASK_STARTS + BATCH * inputs[1].stride);
  for (let i = 0; i < mask.columns; i++)
    bench.memory[mask.at + i] = Number(random() >= dropout) / (1 - dropout);
  const meanWeight = examples.weights.reduce((sum, weight) => sum + weight, 0) / features.rows;
  const steps = meanWeight > 0 ? stepsFor(features.rows, epochs) : 0;

  for (let step = 0; step < steps; step++) {
    const rows = drawBatch(features, inputs[0], bench, random);
    const masks = start.map(() => 4 * (mask.at + randomIndex(MASK_STARTS, random)));
    masks.forEach((kept, i) => {
      layers[i].forward(inputs[i]);
      activate(layers[i].outputs, activation);
      simd.timesEach(...spanOf(layers[i].outputs), kept, 4 * inputs[i + 1].at);
    });
    last.forward(inputs[start.length]);
    writeErrors(last, bench.memory, examples, rows, 1 / (BATCH * meanWeight));
    const descent = { rate: learningRate * (1 - step / steps), momentum, decay };
    for (let i = start.length; i > 0; i--) {
      const { errors, outputs } = layers[i - 1];
      layers[i].backward(layers[i].errors, errors);
      simd.timesEach(...spanOf(errors), masks[i - 1], 4 * errors.at);
      simd.timesSlope(...spanOf(errors), 4 * outputs.at, activations.indexOf(activation));
      layers[i].learn(inputs[i], descent);
    }
    layers[0].learn(inputs[0], descent);
  }

  const learnt = layers.map((layer) => checked(layer.learnt()));
  return { hidden: learnt.slice(0, -1), activation, output: learnt[start.length] };
}

/** The slope of the cross-entropy, or for scores of Huber's loss, which one wild miss cannot blow up. */
function writeErrors(
  { outputs, errors }: Trainee,
  memory: Float32Array,
  { classes, values, weights, classCount }: Examples,
  rows: readonly number[],
  scale: number,
): void {
  rows.forEach((row, i) => {
    const from = outputs.at + i * outputs.stride;
    const to = errors.at + i * errors.stride;
    const weight = scale * weights[row];
    if (values) {
      memory[to] = weight * Math.max(-1, Math.min(1, memory[from] - values[row]));
      return;
    }
    let largest = -Infinity;
    for (let c = 0; c < classCount; c++) largest = Math.max(largest, memory[from + c]);
    let total = 0;
    for (let c = 0; c < classCount; c++) total += memory[to + c] = Math.exp(memory[from + c] - largest);
    for (let c = 0; c < classCount; c++)
      memory[to + c] = weight * (memory[to + c] / total - Number(c === classes[row]));
  });
}

function checked(layer: Layer): Layer {
  const isSound = (value: number): boolean => Math.abs(value) < LARGEST_WEIGHT;
  if (layer.weights.values.every(isSound) && layer.biases.every(isSound)) return layer;
  throw new UserError(
    "invalid",
    "The network diverged: its weights grew without limit. Lower its learningRate, momentum or penalty, or scale the features.",
  );
}
