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

/** Adds one row's product with `weights`, which has `width` values for each column, to `sums` from `offset` on. */
export function addRowProduct(
  { starts, columns, values }: SparseRows,
  row: number,
  weights: Float32Array,
  width: number,
  sums: Float32Array,
  offset: number,
): void {
  const [from, to] = [starts[row], starts[row + 1]];
  for (let c = 0; c < width; c++) {
    let sum = 0;
    for (let at = from; at < to; at++) sum += values[at] * weights[columns[at] * width + c];
    sums[offset + c] += sum;
  }
}
