import { exp } from "./probabilities";

@inline
function addProduct(sum: v128, a: v128, b: v128): v128 {
  return f32x4.add(sum, f32x4.mul(a, b));
}

/**
 * `out = left × right + bias`, in tiles of four rows and eight columns that stay in registers. `left` is read
 * with a step in bytes each way, so it can be transposed. `right` and `out` have rows of `width` bytes.
 */
export function multiply(left: usize, rowStep: usize, columnStep: usize, rows: usize, depth: usize, right: usize, width: usize, bias: usize, out: usize): void {
  for (let column: usize = 0; column < width; column += 32) {
    for (let row: usize = 0; row < rows; row += 4) {
      let a0 = v128.load(bias + column), b0 = a0, c0 = a0, d0 = a0;
      let a1 = v128.load(bias + column, 16), b1 = a1, c1 = a1, d1 = a1;
      let x = left + row * rowStep;
      for (let y = right + column, end = y + depth * width; y < end; y += width, x += columnStep) {
        const y0 = v128.load(y), y1 = v128.load(y, 16);
        const a = v128.load32_splat(x);
        a0 = addProduct(a0, a, y0);
        a1 = addProduct(a1, a, y1);
        const b = v128.load32_splat(x + rowStep);
        b0 = addProduct(b0, b, y0);
        b1 = addProduct(b1, b, y1);
        const c = v128.load32_splat(x + 2 * rowStep);
        c0 = addProduct(c0, c, y0);
        c1 = addProduct(c1, c, y1);
        const d = v128.load32_splat(x + 3 * rowStep);
        d0 = addProduct(d0, d, y0);
        d1 = addProduct(d1, d, y1);
      }
      const at = out + row * width + column;
      storePair(at, a0, a1);
      storePair(at + width, b0, b1);
      storePair(at + 2 * width, c0, c1);
      storePair(at + 3 * width, d0, d1);
    }
  }
}

@inline
function storePair(at: usize, first: v128, second: v128): void {
  v128.store(at, first);
  v128.store(at, second, 16);
}

/** In the order of `activations` in ../sheets.ts. */
const RELU = 0, TANH = 1;

@inline
function tanh(x: v128): v128 {
  const one = f32x4.splat(1);
  const fall = exp(f32x4.mul(f32x4.abs(x), f32x4.splat(-2)));
  return v128.or(f32x4.div(f32x4.sub(one, fall), f32x4.add(one, fall)), v128.and(x, f32x4.splat(-0.0)));
}

export function activate(from: usize, to: usize, kind: i32): void {
  const half = f32x4.splat(0.5);
  for (let at = from; at < to; at += 16) {
    const x = v128.load(at);
    if (kind == RELU) v128.store(at, f32x4.pmax(x, f32x4.splat(0)));
    else if (kind == TANH) v128.store(at, tanh(x));
    else v128.store(at, addProduct(half, half, tanh(f32x4.mul(half, x))));
  }
}

/** Multiplies errors by the activation's slope, which each unit's output gives. */
export function timesSlope(from: usize, to: usize, outputs: usize, kind: i32): void {
  const one = f32x4.splat(1);
  for (let at = from; at < to; at += 16, outputs += 16) {
    const y = v128.load(outputs);
    const slope = kind == RELU
      ? v128.and(one, f32x4.gt(y, f32x4.splat(0)))
      : f32x4.mul(f32x4.sub(one, y), kind == TANH ? f32x4.add(one, y) : y);
    v128.store(at, f32x4.mul(v128.load(at), slope));
  }
}

export function timesEach(from: usize, to: usize, factors: usize, out: usize): void {
  for (let at = from; at < to; at += 16, factors += 16, out += 16) v128.store(out, f32x4.mul(v128.load(at), v128.load(factors)));
}

export function raise(from: usize, to: usize, degree: i32): void {
  for (let at = from; at < to; at += 16) {
    let power = v128.load(at);
    for (let i = 1; i < degree; i++) power = f32x4.mul(power, v128.load(at));
    v128.store(at, power);
  }
}

/** `exp(x - gamma × square)`, with a square for each row of `width` bytes. Rounding never takes it above 1. */
export function gaussian(from: usize, to: usize, width: usize, squares: usize, gamma: f32): void {
  for (let row = from; row < to; row += width, squares += 4) {
    const offset = f32x4.splat(gamma * load<f32>(squares));
    for (let at = row; at < row + width; at += 16) v128.store(at, exp(f32x4.pmin(f32x4.sub(v128.load(at), offset), f32x4.splat(0))));
  }
}

/** One step of gradient descent, with momentum and weight decay. */
export function descend(from: usize, to: usize, gradients: usize, speeds: usize, rate: f32, momentum: f32, decay: f32): void {
  // Keeps the speed of an idle weight from fading into slow denormals.
  const floor = f32x4.splat(1e-20);
  for (let at = from; at < to; at += 16, gradients += 16, speeds += 16) {
    const gradient = addProduct(f32x4.add(v128.load(gradients), floor), v128.load(at), f32x4.splat(decay));
    const speed = addProduct(gradient, v128.load(speeds), f32x4.splat(momentum));
    v128.store(speeds, speed);
    v128.store(at, addProduct(v128.load(at), speed, f32x4.splat(-rate)));
  }
}

/** The index of the first value at or below `bound`, from `start` on, or one at or past `count` if there is none. */
export function firstAtMost(values: usize, start: usize, count: usize, bound: f32): usize {
  for (; start < count; start += 4) {
    const hits = i32x4.bitmask(f32x4.le(v128.load(values + 4 * start), f32x4.splat(bound)));
    if (hits != 0) return start + <usize>ctz(hits);
  }
  return count;
}
