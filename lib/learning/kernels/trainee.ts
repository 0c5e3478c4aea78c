import { createMatrix, type Matrix } from "../matrix.ts";
import { affine, spanOf, type Sheet, type Workbench } from "./sheets.ts";
import { simd } from "./simd.ts";

/** Examples a step. */
export const BATCH = 32;

export interface Descent {
  rate: number;
  momentum: number;
  decay: number;
}

/** One layer of a network while it trains. */
export class Trainee {
  readonly outputs: Sheet;
  /** The loss's slope in each output. */
  readonly errors: Sheet;
  readonly #bench: Workbench;
  readonly #layer: Sheet;
  readonly #transposed: Sheet;
  readonly #gradients: Sheet;
  readonly #speeds: Sheet;
  readonly #zeros: Sheet;
  readonly #one: Sheet;

  constructor(bench: Workbench, { weights, biases }: { weights: Matrix; biases: Float32Array }) {
    const { rows: outputs, columns: inputs } = weights;
    this.#bench = bench;
    this.#layer = bench.load(weights, biases);
    this.#transposed = bench.allocate(outputs + 1, inputs);
    this.#gradients = bench.allocate(inputs + 1, outputs);
    this.#speeds = bench.allocate(inputs + 1, outputs);
    this.outputs = bench.allocate(BATCH, outputs);
    this.errors = bench.allocate(BATCH, outputs);
    this.#zeros = bench.allocate(1, outputs);
    this.#one = bench.allocate(1, 1);
    bench.memory[this.#one.at] = 1;
  }

  forward(inputs: Sheet): void {
    affine(inputs, this.#layer, this.outputs);
  }

  /** Sends values back through the weights, from the outputs' side to the inputs'. */
  backward(from: Sheet, to: Sheet): void {
    this.#copyWeights(this.#bench.memory, this.#transposed.at, this.#transposed.stride);
    affine(from, this.#transposed, to);
  }

  /** One step down the gradient that these inputs and the errors give. */
  learn(inputs: Sheet, { rate, momentum, decay }: Descent): void {
    const { at, stride } = this.#gradients;
    const [errors, width, zeros] = [4 * this.errors.at, 4 * stride, 4 * this.#zeros.at];
    simd.multiply(4 * inputs.at, 4, 4 * inputs.stride, inputs.columns, BATCH, errors, width, zeros, 4 * at);
    simd.multiply(4 * this.#one.at, 0, 0, 1, BATCH, errors, width, zeros, 4 * at + inputs.columns * width);
    simd.descend(...spanOf(this.#layer), 4 * at, 4 * this.#speeds.at, rate, momentum, decay);
  }

  learnt(): { weights: Matrix; biases: Float32Array } {
    const { rows, columns, at, stride } = this.#layer;
    const weights = createMatrix(columns, rows - 1);
    this.#copyWeights(weights.values, 0, weights.columns);
    const biasesAt = at + weights.columns * stride;
    return { weights, biases: this.#bench.memory.slice(biasesAt, biasesAt + columns) };
  }

  /** A row for each output. */
  #copyWeights(target: Float32Array, start: number, targetStride: number): void {
    const { rows, columns, at, stride } = this.#layer;
    const { memory } = this.#bench;
    for (let output = 0; output < columns; output++) {
      for (let input = 0; input < rows - 1; input++) {
        target[start + output * targetStride + input] = memory[at + input * stride + output];
      }
    }
  }
}
