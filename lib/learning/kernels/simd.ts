import { createMatrix, type Matrix } from "../matrix.ts";
import { wasmBase64 } from "./generated/wasm.ts";

type KernelName =
  | "products"
  | "squaredLengths"
  | "multiply"
  | "activate"
  | "timesSlope"
  | "timesEach"
  | "raise"
  | "gaussian"
  | "descend"
  | "firstAtMost"
  | "softmax"
  | "entropies"
  | "margins"
  | "startForest"
  | "growTree"
  | "sumLeaves"
  | "sumBins";
type Kernels = Record<KernelName, (...addressesAndCounts: number[]) => number> & {
  memory: WebAssembly.Memory;
};

/** The exports of assembly/index.ts. */
export const simd = new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.fromBase64(wasmBase64)))
  .exports as Kernels;

const PAGE = 65_536;
/** Values a block: few enough to stay in the processor's cache between the copy and the kernel. */
const BLOCK = 8192;
/** Kernels work on four values at a time, and may run that far past the end. */
const OVERRUN = 4;

/** The kernels' memory, holding at least `length` values. Any earlier view of it may no longer be used. */
export function scratch(length: number): Float32Array {
  const missing = 4 * length - simd.memory.buffer.byteLength;
  if (missing > 0) simd.memory.grow(Math.ceil(missing / PAGE));
  return new Float32Array(simd.memory.buffer);
}

/**
 * Streams a matrix through a kernel that makes `columns` values of each row. The first `reserved`
 * values of the memory are left to the caller. The kernel is given byte addresses.
 */
export function mapBlocks(
  input: Matrix,
  columns: number,
  reserved: number,
  kernel: (from: number, rows: number, to: number) => void,
): Matrix {
  const output = createMatrix(input.rows, columns);
  const blockRows = Math.ceil(BLOCK / Math.max(input.columns, columns));
  const results = reserved + blockRows * input.columns + OVERRUN;
  const memory = scratch(results + blockRows * columns + OVERRUN);
  for (let row = 0; row < input.rows; row += blockRows) {
    const rows = Math.min(blockRows, input.rows - row);
    const end = reserved + rows * input.columns;
    memory.set(input.values.subarray(row * input.columns, (row + rows) * input.columns), reserved);
    memory.fill(0, end, end + OVERRUN);
    kernel(4 * reserved, rows, 4 * results);
    output.values.set(memory.subarray(results, results + rows * columns), row * columns);
  }
  return output;
}
