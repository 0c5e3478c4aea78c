import { createMatrix, type Matrix } from "../matrix.ts";
import { squaredLengths } from "./products.ts";
import { affine, Workbench, type Sheet } from "./sheets.ts";
import { mapBlocks, scratch, simd } from "./simd.ts";

/** Few enough rows for the processor's nearest cache. */
const BLOCK_ROWS = 64;

/** `Wx + b`, with a row of weights for each output, and then `finish` in place. */
export interface Stage {
  weights: Matrix;
  biases: Float32Array;
  finish?(outputs: Sheet, inputs: Sheet): void;
}

/** Passes the samples through the stages a block at a time. `read` may not call a kernel that takes a `Matrix`. */
export function forwardInBlocks(
  samples: Matrix,
  stages: readonly Stage[],
  read: (outputs: Sheet, memory: Float32Array, firstRow: number) => void,
): void {
  const { columns, values } = samples;
  const bench = new Workbench();
  const layers = stages.map(({ weights, biases }) => bench.load(weights, biases));
  const sheets = [
    { ...bench.allocate(BLOCK_ROWS, columns), stride: columns },
    ...layers.map((layer) => bench.allocate(BLOCK_ROWS, layer.columns)),
  ];
  for (let row = 0; row < samples.rows; row += BLOCK_ROWS) {
    const rows = Math.min(BLOCK_ROWS, samples.rows - row);
    for (const sheet of sheets) sheet.rows = rows;
    bench.memory.set(values.subarray(row * columns, (row + rows) * columns), sheets[0].at);
    layers.forEach((layer, i) => {
      affine(sheets[i], layer, sheets[i + 1]);
      stages[i].finish?.(sheets[i + 1], sheets[i]);
    });
    read(sheets[stages.length], bench.memory, row);
  }
}

/** The last stage's outputs for every sample. */
export function forward(samples: Matrix, stages: readonly Stage[]): Matrix {
  const outputs = createMatrix(samples.rows, stages[stages.length - 1].weights.rows);
  const { values } = outputs;
  forwardInBlocks(samples, stages, ({ rows, columns, at, stride }, memory, firstRow) => {
    for (let row = 0, to = firstRow * columns; row < rows; row++) {
      for (let from = at + row * stride, end = from + columns; from < end; from++)
        values[to++] = memory[from];
    }
  });
  return outputs;
}

/** The stage that gives each sample its squared distance to each point, less its own squared length. */
export function distanceStage(points: Matrix): Stage {
  return {
    weights: { ...points, values: points.values.map((value) => -2 * value) },
    biases: squaredLengths(points),
  };
}

/** The softmax of each row. A single column is a score, and stays as it is. */
export function asPrediction(scores: Matrix): Matrix {
  const { columns } = scores;
  if (columns === 1) return scores;
  scratch(columns).fill(0, 0, columns);
  return mapBlocks(scores, columns, columns, (from, rows, to) => {
    scratch(0).copyWithin(to / 4, from / 4, from / 4 + rows * columns);
    simd.softmax(to, rows, columns, 0);
  });
}
