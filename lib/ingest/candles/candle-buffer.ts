import { mapFields, type Candles } from "#lib/market/candles.ts";
import type { EpochMs } from "#lib/market/time.ts";

const LINES_PER_TABLE = 2 ** 32;

/** One symbol's rows in the order they were read, in columns that grow. */
export class CandleBuffer {
  count = 0;
  candles: Record<keyof Candles, Float64Array<ArrayBuffer>> = mapFields(() => new Float64Array(64));
  /** Each row's table and line in one number, which sorts by the order of reading. */
  origins = new Float64Array(64);
  /** Adjusted close over close, once any row has one; 0 where a row has none. */
  factors: Float64Array<ArrayBuffer> | undefined;
  /** The earliest time of each contract, where the file names them. */
  readonly contracts = new Map<string, EpochMs>();
  timesMarkClose = false;

  /** Makes room for one more row, and gives its index. */
  append(table: number, line: number): number {
    if (this.count === this.origins.length) this.resize(Math.ceil(1.5 * this.count));
    this.origins[this.count] = table * LINES_PER_TABLE + line;
    return this.count++;
  }

  setFactor(index: number, factor: number): void {
    (this.factors ??= new Float64Array(this.origins.length))[index] = factor;
  }

  originOf(index: number): { table: number; line: number } {
    const origin = this.origins[index];
    return { table: Math.floor(origin / LINES_PER_TABLE), line: origin % LINES_PER_TABLE };
  }

  columns(): Float64Array[] {
    return [...Object.values(this.candles), this.origins, ...(this.factors ? [this.factors] : [])];
  }

  /** A transfer frees the old memory at once, where a copy would wait for the collector. */
  resize(length: number): void {
    const resized = (column: Float64Array<ArrayBuffer>) =>
      new Float64Array(column.buffer.transfer(8 * length));
    const { candles } = this;
    this.candles = mapFields((field) => resized(candles[field]));
    this.origins = resized(this.origins);
    this.factors &&= resized(this.factors);
    this.count = Math.min(this.count, length);
  }
}
