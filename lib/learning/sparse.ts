/** Compressed sparse rows: row `r` has the entries from `starts[r]` up to `starts[r + 1]`. */
export interface SparseRows {
  starts: Int32Array;
  columns: Int32Array;
  values: Float32Array;
}

export class SparseBuilder {
  readonly #starts = [0];
  #columns = new Int32Array(1024);
  #values = new Float32Array(1024);
  #length = 0;

  add(column: number, value: number): void {
    if (this.#length === this.#columns.length) this.#resize(2 * this.#length);
    this.#columns[this.#length] = column;
    this.#values[this.#length++] = value;
  }

  endRow(): void {
    this.#starts.push(this.#length);
  }

  finish(): SparseRows {
    this.#resize(this.#length);
    return { starts: new Int32Array(this.#starts), columns: this.#columns, values: this.#values };
  }

  #resize(length: number): void {
    this.#columns = new Int32Array(this.#columns.buffer.transfer(4 * length));
    this.#values = new Float32Array(this.#values.buffer.transfer(4 * length));
  }
}

export function selectSparseRows(
  { starts, columns, values }: SparseRows,
  rows: ArrayLike<number>,
): SparseRows {
  const selected = new SparseBuilder();
  for (let i = 0; i < rows.length; i++) {
    for (let at = starts[rows[i]]; at < starts[rows[i] + 1]; at++) selected.add(columns[at], values[at]);
    selected.endRow();
  }
  return selected.finish();
}

/** Weights have this many values for each column, so that products can take the classes four at a time. */
export function strideFor(classCount: number): number {
  return 4 * Math.ceil(classCount / 4);
}

/** Writes one row's product with `weights` to `stride` places of `sums`, from `offset` on. */
export function rowProduct(
  { starts, columns, values }: SparseRows,
  row: number,
  weights: Float32Array,
  stride: number,
  sums: Float32Array,
  offset: number,
): void {
  for (let lane = 0; lane < stride; lane += 4) {
    let a = 0,
      b = 0,
      c = 0,
      d = 0;
    for (let at = starts[row], end = starts[row + 1]; at < end; at++) {
      const value = values[at];
      const place = columns[at] * stride + lane;
      a += value * weights[place];
      b += value * weights[place + 1];
      c += value * weights[place + 2];
      d += value * weights[place + 3];
    }
    sums[offset + lane] = a;
    sums[offset + lane + 1] = b;
    sums[offset + lane + 2] = c;
    sums[offset + lane + 3] = d;
  }
}
