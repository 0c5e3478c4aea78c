import type { Market } from "#lib/market/candles.ts";
import type { ExportRequest } from "#lib/schemas/export.ts";
import type { Dataset } from "#lib/tasks/dataset.ts";
import type { Predictions } from "#lib/tasks/predictions.ts";

/** A time is UTC milliseconds until a format writes it. */
export type ColumnType = "text" | "time" | "number" | "integer" | "boolean";

export type Cell = string | number | boolean | null;

/** Small enough that a batch and its text are collected young. */
export const USUAL_BATCH = 512;

/** The one set of rows that every format writes. */
export interface Table {
  columns: { name: string; type: ColumnType }[];
  rowCount: number;
  /** Up to `size` rows at a time, as a list of cells for each column. It can be read once. */
  batches(size: number): IteratorObject<Cell[][]>;
}

export type Predictor = (
  dataset: Dataset,
  kind: ExportRequest["predictions"],
  onProgress: (share: number) => void,
) => Predictions[];

/** What only the engine can do for a table. */
export interface Helpers {
  /** A quicker way than `predictRows` to predict every candle. Read its rows through `eachPlace`. */
  predict?: Predictor;
  /** Stored series of candles from outside the project. */
  readMarkets?: (isWanted: (symbol: string) => boolean) => Promise<(Market & { symbol: string })[]>;
}

export type TableMaker = (
  dataset: Dataset,
  request: ExportRequest,
  onProgress: (share: number) => void,
  helpers?: Helpers,
) => Promise<Table> | Table;

/** Columns by name: each one's type, and how to read it from an item. */
export type Columns<Item> = Record<string, [ColumnType, (item: Item) => Cell]>;

export function tableOf<Item>(items: Iterable<Item>, rowCount: number, columns: Columns<Item>): Table {
  const columnsOf = (batch: Item[]): Cell[][] =>
    Object.values(columns).map(([, read]) => batch.map((item) => read(item)));
  return {
    columns: Object.entries(columns).map(([name, [type]]) => ({ name, type })),
    rowCount,
    *batches(size) {
      let batch: Item[] = [];
      for (const item of items) {
        if (batch.push(item) < size) continue;
        yield columnsOf(batch);
        batch = [];
      }
      if (batch.length > 0) yield columnsOf(batch);
    },
  };
}

/** A 32-bit float without the digits that widening it would invent. */
export function fromFloat32(value: number): number {
  return Number(value.toPrecision(7));
}

/** The rows by column name, after `prepare` has had each column. */
export function* recordsOf(
  table: Table,
  prepare: (cells: Cell[], type: ColumnType) => Cell[] = (cells) => cells,
): Generator<Record<string, Cell>> {
  for (const batch of table.batches(USUAL_BATCH)) {
    const columns = batch.map((cells, index) => prepare(cells, table.columns[index].type));
    for (const row of columns[0].keys())
      yield Object.fromEntries(table.columns.map(({ name }, index) => [name, columns[index][row]]));
  }
}
