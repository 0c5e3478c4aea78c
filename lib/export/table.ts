import type { ExportRequest } from "#lib/schemas/export.ts";
import type { Dataset } from "#lib/tasks/dataset.ts";

/** A time is UTC milliseconds until a format writes it. */
export type ColumnType = "text" | "time" | "number" | "integer" | "boolean";

export type Cell = string | number | boolean | null;

/** The one set of rows that every format writes. */
export interface Table {
  columns: { name: string; type: ColumnType }[];
  rowCount: number;
  rows: Iterable<Cell[]>;
}

export type TableMaker = (
  dataset: Dataset,
  request: ExportRequest,
  onProgress: (share: number) => void,
) => Table;

/** Columns by name: each one's type, and how to read it from an item. */
export type Columns<Item> = Record<string, [ColumnType, (item: Item) => Cell]>;

export function tableOf<Item>(items: Iterable<Item>, rowCount: number, columns: Columns<Item>): Table {
  const readers = Object.values(columns).map(([, read]) => read);
  return {
    columns: Object.entries(columns).map(([name, [type]]) => ({ name, type })),
    rowCount,
    rows: Iterator.from(items).map((item) => readers.map((read) => read(item))),
  };
}

/** A 32-bit float without the digits that widening it would invent. */
export function fromFloat32(value: number): number {
  return Number(value.toPrecision(7));
}

/** A table's rows in batches of at most `size`. A batch also ends where one of the columns `within` changes. */
export function* batchesOf({ rows }: Table, size: number, within: number[] = []): Generator<Cell[][]> {
  let batch: Cell[][] = [];
  for (const row of rows) {
    const [first = row] = batch;
    if (batch.length === size || within.some((column) => row[column] !== first[column])) {
      yield batch;
      batch = [];
    }
    batch.push(row);
  }
  if (batch.length > 0) yield batch;
}
