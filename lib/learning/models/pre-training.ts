import { forward } from "../kernels/forward.ts";
import { activate, activations, spanOf, Workbench, type Sheet } from "../kernels/sheets.ts";
import { simd } from "../kernels/simd.ts";
import { BATCH, Trainee } from "../kernels/trainee.ts";
import type { Matrix } from "../matrix.ts";
import { seededRandom, type Random } from "../random.ts";
import { drawBatch, stepsFor } from "./backpropagation.ts";
import type { Layer } from "./layer.ts";
import { hiddenStage, randomLayer } from "./network.ts";

const EPOCHS = 10;
const DESCENT = { rate: 0.005, momentum: 0.9, decay: 1e-3 };
/** The share of the time that an autoencoder's unit should be on, and how hard it is held to that. */
const SPARSITY = 0.25;
const SPARSITY_WEIGHT = 0.3;

/** Sets up one layer of tanh units, and returns its step on the batch in `inputs`. */
type Method = (
  layer: Trainee,
  inputs: Sheet,
  bench: Workbench,
  isFirst: boolean,
  random: Random,
) => () => void;

function encode(layer: Trainee, inputs: Sheet): void {
  layer.forward(inputs);
  activate(layer.outputs, "tanh");
}

/** Learns to rebuild its inputs, with units that are mostly off. Ng, 2011. */
const autoencoder: Method = (encoder, inputs, bench, _isFirst, random) => {
  const { outputs, errors } = encoder;
  const decoder = new Trainee(bench, randomLayer(outputs.columns, inputs.columns, random));
  return () => {
    const { memory } = bench;
    encode(encoder, inputs);
    decoder.forward(outputs);
    // Huber's loss, so that unscaled features cannot blow it up.
    for (let i = 0; i < BATCH * inputs.stride; i++) {
      const miss = memory[decoder.outputs.at + i] - memory[inputs.at + i];
      memory[decoder.errors.at + i] = (miss > 2 ? 2 : miss < -2 ? -2 : miss) / BATCH;
    }
    decoder.backward(decoder.errors, errors);
    for (let unit = 0; unit < outputs.columns; unit++) {
      let on = SPARSITY;
      for (let i = 0; i < BATCH; i++) on += (1 + memory[outputs.at + i * outputs.stride + unit]) / 2;
      on /= BATCH + 1;
      const push = (SPARSITY_WEIGHT * (on - SPARSITY)) / (on * (1 - on) * BATCH);
      for (let i = 0; i < BATCH; i++) memory[errors.at + i * errors.stride + unit] += push;
    }
    simd.timesSlope(...spanOf(errors), 4 * outputs.at, activations.indexOf("tanh"));
    decoder.learn(outputs, DESCENT);
    encoder.learn(inputs, DESCENT);
  };
};

/** One step of contrastive divergence (Hinton, 2002). Units are ±1, except the features, which are Gaussian. */
const rbm: Method = (layer, inputs, bench, isFirst, random) => {
  const { outputs, errors } = layer;
  const states = bench.allocate(BATCH, outputs.columns);
  const dreamt = bench.allocate(BATCH, inputs.columns);
  const size = BATCH * outputs.stride;
  const descent = { ...DESCENT, rate: DESCENT.rate / 2 };
  function learn(visible: Sheet, sign: number): void {
    for (let i = 0; i < size; i++)
      bench.memory[errors.at + i] = (sign * bench.memory[outputs.at + i]) / BATCH;
    layer.learn(visible, descent);
  }
  return () => {
    const { memory } = bench;
    encode(layer, inputs);
    for (let i = 0; i < size; i++)
      memory[states.at + i] = 2 * Number(2 * random() - 1 < memory[outputs.at + i]) - 1;
    layer.backward(states, dreamt);
    if (!isFirst) activate(dreamt, "tanh");
    learn(inputs, -1);
    encode(layer, dreamt);
    learn(dreamt, 1);
  };
};

const methods = { autoencoder, rbm };

/** No label is involved, so every round and committee member on a pool shares the result. */
const remembered = new WeakMap<Matrix, Map<string, Layer[]>>();

/** Layers of tanh units, each trained on what the ones before it make of the unlabelled samples. */
export function preTrain(
  unlabelled: Matrix,
  method: keyof typeof methods,
  count: number,
  neurons: number,
): Layer[] {
  return remembered
    .getOrInsert(unlabelled, new Map())
    .getOrInsertComputed(`${method} ${count} ${neurons}`, () => {
      const random = seededRandom(count, neurons);
      let samples = unlabelled;
      return Array.from({ length: count }, (_, depth) => {
        const bench = new Workbench();
        const trainee = new Trainee(bench, randomLayer(samples.columns, neurons, random));
        const inputs = bench.allocate(BATCH, samples.columns);
        const step = methods[method](trainee, inputs, bench, depth === 0, random);
        for (let left = stepsFor(samples.rows, EPOCHS); left > 0; left--) {
          drawBatch(samples, inputs, bench, random);
          step();
        }
        const layer = trainee.learnt();
        samples = forward(samples, [hiddenStage(layer, "tanh")]);
        return layer;
      });
    });
}
