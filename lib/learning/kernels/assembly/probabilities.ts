@inline
function horner(sum: v128, x: v128, coefficient: f32): v128 {
  return f32x4.add(f32x4.mul(sum, x), f32x4.splat(coefficient));
}

/** For x ≤ 0: a power of two times the Taylor series of what is left. Stops at e⁻³⁰, clear of slow denormals. */
@inline
export function exp(x: v128): v128 {
  x = f32x4.pmax(x, f32x4.splat(-30));
  const twos = f32x4.nearest(f32x4.mul(x, f32x4.splat(Mathf.LOG2E)));
  const rest = f32x4.sub(x, f32x4.mul(twos, f32x4.splat(Mathf.LN2)));
  let sum = horner(f32x4.splat(1.0 / 720), rest, 1.0 / 120);
  sum = horner(horner(horner(sum, rest, 1.0 / 24), rest, 1.0 / 6), rest, 0.5);
  sum = horner(horner(sum, rest, 1), rest, 1);
  return i32x4.add(sum, i32x4.shl(i32x4.trunc_sat_f32x4_s(twos), 23));
}

/** Splits off a power of two, leaving m within √2 of one; then ln m = 2 artanh((m - 1) / (m + 1)). Finite at 0. */
@inline
function log(x: v128): v128 {
  const twos = i32x4.shr_s(i32x4.sub(x, f32x4.splat(Mathf.SQRT1_2)), 23);
  const m = i32x4.sub(x, i32x4.shl(twos, 23));
  const s = f32x4.div(f32x4.sub(m, f32x4.splat(1)), f32x4.add(m, f32x4.splat(1)));
  const square = f32x4.mul(s, s);
  const sum = horner(horner(horner(f32x4.splat(2.0 / 7), square, 2.0 / 5), square, 2.0 / 3), square, 2);
  return f32x4.add(f32x4.mul(s, sum), f32x4.mul(f32x4.convert_i32x4_s(twos), f32x4.splat(Mathf.LN2)));
}

/** Turns each row of scores, plus the biases, into probabilities in place. */
export function softmax(scores: usize, rows: usize, classes: usize, biases: usize): void {
  const width = classes * 4;
  const end = scores + rows * width;
  for (let row = scores; row < end; row += width) {
    let largest = f32x4.splat(-Infinity);
    for (let c: usize = 0; c < width; c += 4) {
      const score = load<f32>(row + c) + load<f32>(biases + c);
      store<f32>(row + c, score);
      largest = f32x4.pmax(largest, f32x4.splat(score));
    }
    for (let at = row; at < row + width; at += 4) store<f32>(at, load<f32>(at) - f32x4.extract_lane(largest, 0));
  }
  for (let at = scores; at < end; at += 16) v128.store(at, exp(v128.load(at)));
  for (let row = scores; row < end; row += width) {
    const share = <f32>1 / sumOf(row, width);
    for (let at = row; at < row + width; at += 4) store<f32>(at, load<f32>(at) * share);
  }
}

/** Overwrites `chances`. */
export function entropies(chances: usize, rows: usize, classes: usize, out: usize): void {
  const width = classes * 4;
  for (let at = chances; at < chances + rows * width; at += 16) {
    v128.store(at, f32x4.mul(v128.load(at), log(v128.load(at))));
  }
  for (let row: usize = 0; row < rows; row++) store<f32>(out + row * 4, <f32>0 - sumOf(chances + row * width, width));
}

export function margins(chances: usize, rows: usize, classes: usize, out: usize): void {
  for (let row: usize = 0; row < rows; row++) {
    // Lanes, though all alike, because their minimum and maximum need no branch.
    let first = f32x4.splat(0), second = first;
    for (let c: usize = 0; c < classes; c++, chances += 4) {
      const chance = v128.load32_splat(chances);
      second = f32x4.pmax(second, f32x4.pmin(first, chance));
      first = f32x4.pmax(first, chance);
    }
    store<f32>(out + row * 4, 1 - f32x4.extract_lane(f32x4.sub(first, second), 0));
  }
}

@inline
function sumOf(start: usize, bytes: usize): f32 {
  let sum: f32 = 0;
  for (let at = start; at < start + bytes; at += 4) sum += load<f32>(at);
  return sum;
}
