import type { Matrix } from "../matrix.ts";
import { scratch, simd } from "./simd.ts";

export const activations = ["relu", "tanh", "logistic"] as const;
export type Activation = (typeof activations)[number];

/** A matrix that stays in the kernels' memory over many steps. `at` and `stride` count values. */
export interface Sheet {
  rows: number;
  columns: number;
  at: number;
  stride: number;
}

/** Hands out the kernels' memory from its start. Any kernel that takes a `Matrix` overwrites it. */
export class Workbench {
  /** Allocating replaces it. */
  memory = scratch(0);
  #end = 0;

  /** Zeros, padded for the tiles of `multiply`. */
  allocate(rows: number, columns: number): Sheet {
    const sheet = { rows, columns, at: this.#end, stride: 8 * Math.ceil(columns / 8) };
    this.#end += (rows + 3) * sheet.stride;
    this.memory = scratch(this.#end).fill(0, sheet.at, this.#end);
    return sheet;
  }

  /** A column for each row of `weights`, with the biases as the last row. */
  load(weights: Matrix, biases: Float32Array): Sheet {
    const sheet = this.allocate(weights.columns + 1, weights.rows);
    const { memory } = this;
    for (let output = 0, from = 0; output < weights.rows; output++) {
      for (let input = 0; input < weights.columns; input++) {
        memory[sheet.at + input * sheet.stride + output] = weights.values[from++];
      }
    }
    memory.set(biases, sheet.at + weights.columns * sheet.stride);
    return sheet;
  }
}

/** The byte addresses of a sheet's start and end. */
export function spanOf({ at, rows, stride }: Sheet): [number, number] {
  return [4 * at, 4 * (at + rows * stride)];
}

/** `outputs = inputs × weights + biases`, for a sheet that `load` made. */
export function affine(inputs: Sheet, layer: Sheet, outputs: Sheet): void {
  const biases = layer.at + inputs.columns * layer.stride;
  const { at, stride, rows, columns } = inputs;
  simd.multiply(
    4 * at,
    4 * stride,
    4,
    rows,
    columns,
    4 * layer.at,
    4 * layer.stride,
    4 * biases,
    4 * outputs.at,
  );
}

export function activate(sheet: Sheet, activation: Activation): void {
  simd.activate(...spanOf(sheet), activations.indexOf(activation));
}
