/** Lane i of the result is the sum of the lanes of the i-th argument. */
@inline
function sumEach(a: v128, b: v128, c: v128, d: v128): v128 {
  const ab = f32x4.add(f32x4.shuffle(a, b, 0, 4, 1, 5), f32x4.shuffle(a, b, 2, 6, 3, 7));
  const cd = f32x4.add(f32x4.shuffle(c, d, 0, 4, 1, 5), f32x4.shuffle(c, d, 2, 6, 3, 7));
  return f32x4.add(f32x4.shuffle(ab, cd, 0, 1, 4, 5), f32x4.shuffle(ab, cd, 2, 3, 6, 7));
}

/**
 * Every row of `left` times every row of `right`. `right` is padded with zeros to a multiple of four
 * both ways, so reading past a row of `left` adds nothing, and the next row overwrites any excess output.
 */
export function products(left: usize, rows: usize, columns: usize, right: usize, rightRows: usize, out: usize): void {
  const stride = ((columns + 3) & ~3) * 4;
  for (let row: usize = 0; row < rows; row++, left += columns * 4, out += rightRows * 4) {
    for (let other: usize = 0; other < rightRows; other += 4) {
      let a = f32x4.splat(0), b = a, c = a, d = a;
      for (let x = left, y = right + other * stride; x < left + stride; x += 16, y += 16) {
        const values = v128.load(x);
        a = f32x4.add(a, f32x4.mul(values, v128.load(y)));
        b = f32x4.add(b, f32x4.mul(values, v128.load(y + stride)));
        c = f32x4.add(c, f32x4.mul(values, v128.load(y + 2 * stride)));
        d = f32x4.add(d, f32x4.mul(values, v128.load(y + 3 * stride)));
      }
      v128.store(out + other * 4, sumEach(a, b, c, d));
    }
  }
}

export function squaredLengths(values: usize, rows: usize, columns: usize, out: usize): void {
  for (let row: usize = 0; row < rows; row++) {
    const end = values + columns * 4;
    let lanes = f32x4.splat(0);
    for (; values + 16 <= end; values += 16) lanes = f32x4.add(lanes, f32x4.mul(v128.load(values), v128.load(values)));
    let sum = f32x4.extract_lane(sumEach(lanes, lanes, lanes, lanes), 0);
    for (; values < end; values += 4) sum += load<f32>(values) * load<f32>(values);
    store<f32>(out + row * 4, sum);
  }
}
