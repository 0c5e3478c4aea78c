import { UserError } from "#lib/errors.ts";
import { asPrediction, forward, type Stage } from "../kernels/forward.ts";
import { squaredLengths } from "../kernels/products.ts";
import { activate, spanOf } from "../kernels/sheets.ts";
import { simd } from "../kernels/simd.ts";
import { createMatrix, selectRows, type Matrix } from "../matrix.ts";
import type { Layer } from "./layer.ts";
import type { Classifier } from "./model.ts";
import { affordableRows } from "./speed.ts";

export const kernelNames = ["rbf", "linear", "polynomial", "sigmoid"] as const;

/** `exp(-γ‖x - v‖²)`, `γ x·v`, `(γ x·v + 1)^degree` or `tanh(γ x·v)`. */
export interface Kernel {
  name: (typeof kernelNames)[number];
  gamma: number;
  degree: number;
}

/** The output layer reads a sample's kernel with each of the vectors. */
export interface KernelMachine {
  kernel: Kernel;
  vectors: Matrix;
  /** See `applyOutputLayer`. */
  output: Layer;
}

/** Above this, 32-bit sums of kernels lose every digit or overflow. */
const LARGEST_KERNEL = 1e12;

function kernelStage({ name, gamma, degree }: Kernel, vectors: Matrix): Stage {
  const times = (factor: number): Matrix => ({
    ...vectors,
    values: vectors.values.map((value) => factor * value),
  });
  const plain = { weights: times(gamma), biases: new Float32Array(vectors.rows) };
  switch (name) {
    case "linear":
      return plain;
    case "sigmoid":
      return { ...plain, finish: (outputs) => activate(outputs, "tanh") };
    case "polynomial":
      return {
        ...plain,
        biases: plain.biases.fill(1),
        finish: (outputs) => simd.raise(...spanOf(outputs), degree),
      };
    case "rbf":
      return {
        weights: times(2 * gamma),
        biases: squaredLengths(vectors).map((square) => -gamma * square),
        finish(outputs, { at, rows, columns }) {
          // The inputs are spent, so their squared lengths can take their place.
          simd.squaredLengths(4 * at, rows, columns, 4 * at);
          simd.gaussian(...spanOf(outputs), 4 * outputs.stride, 4 * at, gamma);
        },
      };
  }
}

/** The kernel of every pair of samples. */
export function gramMatrix(kernel: Kernel, samples: Matrix): Matrix {
  const gram = forward(samples, [kernelStage(kernel, samples)]);
  for (let row = 0; row < gram.rows; row++) {
    if (gram.values[row * (gram.rows + 1)] < LARGEST_KERNEL) continue;
    throw new UserError(
      "invalid",
      "The kernel's values are too large to add up. Lower gamma or the degree, or scale the features.",
    );
  }
  return gram;
}

/** `output` has a weight for every sample. Those with none are dropped. */
export function machineOf(kernel: Kernel, samples: Matrix, { weights, biases }: Layer): KernelMachine {
  const at = (output: number, row: number): number => weights.values[output * samples.rows + row];
  const used = [...Array(samples.rows).keys()].filter((row) =>
    biases.some((_, output) => at(output, row) !== 0),
  );
  const kept = createMatrix(weights.rows, used.length);
  for (let output = 0; output < kept.rows; output++) {
    kept.values.set(
      used.map((row) => at(output, row)),
      output * used.length,
    );
  }
  return { kernel, vectors: selectRows(samples, used), output: { weights: kept, biases } };
}

export function restoreMachine({ kernel, vectors, output }: KernelMachine): Classifier {
  const stages = [kernelStage(kernel, vectors), output];
  return {
    affordableRows: affordableRows((vectors.rows + 1) * (vectors.columns + 30)),
    predict: (features) => asPrediction(forward(features, stages)),
  };
}
