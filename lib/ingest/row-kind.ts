import type { Market } from "#lib/market/candles.ts";
import type { Rows } from "#lib/market/rows.ts";
import type { Findings } from "./findings.ts";
import type { ReadSettings } from "./settings.ts";
import type { OnProgress, Table } from "./table/table.ts";

export interface RowsReading<R extends Rows = Rows> extends Findings {
  /** Each has at least one row. */
  series: { symbol: string | undefined; rows: R; duplicates: number }[];
}

/** A kind of series whose rows, unlike candles, may share a time, and so never conflict. */
export interface RowKind<R extends Rows = Rows> {
  /** No rows. It names the columns, each of which is a field of the store's `Chunk`. */
  empty: R;
  recognises(table: Table, settings: ReadSettings): Promise<boolean>;
  read(tables: readonly Table[], settings: ReadSettings, onProgress?: OnProgress): Promise<RowsReading<R>>;
  /** All of `stored`, and those of `incoming` that it lacks, in time order. */
  merge(stored: R, incoming: R): R;
  /** Candles that show these rows, if any can. */
  chart?(rows: R): Pick<Market, "candles" | "interval">;
  /** How a page lists a row. */
  header: string[];
  cellsOf(rows: R, row: number): string[];
}
