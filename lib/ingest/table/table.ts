/** A typed time. Without a zone, `ms` is what a clock on the wall showed, counted as if in UTC. */
export interface Stamp {
  ms: number;
  zoned: boolean;
}

/** A blank cell is the empty string. */
export type Cell = string | number | Stamp;

export type DecimalMark = "." | ",";

/** A cursor: it shows the next row once the iteration moves on. */
export interface Row {
  readonly line: number;
  readonly width: number;
  cell(column: number): Cell;
  /** The value of a cell that is a bare number, or NaN. It allocates nothing, so try it first. */
  bareNumber(column: number, mark: DecimalMark): number;
}

export type OnProgress = (share: number) => void;

/** Rows of cells, whatever the format. It knows nothing of candles, and can be read again and again. */
export interface Table {
  name: string;
  /** Its rough size in bytes, for sharing out progress. */
  weight: number;
  /** The name of the innermost format. */
  format?: string;
  sheet?: string;
  /** One of several in an archive or workbook, where notes and checksums also live. */
  bundled?: boolean;
  /** The same text cut at each separator but the space, and last not at all: prose can mislead the choice. */
  cuts?: Table[];
  rows(onProgress?: OnProgress): AsyncIterable<Iterable<Row>>;
}

export class CellRow implements Row {
  readonly line: number;
  readonly width: number;
  readonly cells: readonly Cell[];

  constructor(line: number, cells: readonly Cell[]) {
    this.line = line;
    this.width = cells.length;
    this.cells = cells;
  }

  cell(column: number): Cell {
    return this.cells[column] ?? "";
  }

  bareNumber(column: number): number {
    const cell = this.cells[column];
    return typeof cell === "number" ? cell : NaN;
  }
}

export function cellsOf(row: Row): Cell[] {
  return Array.from({ length: row.width }, (_, column) => row.cell(column));
}

export function isBlank(row: Row): boolean {
  for (let column = 0; column < row.width; column++) if (row.cell(column) !== "") return false;
  return true;
}

export function cellText(cell: Cell): string {
  if (typeof cell !== "object") return String(cell);
  return new Date(cell.ms).toJSON()?.replace(/(\.000)?Z$/, cell.zoned ? "Z" : "") ?? "";
}

/** What a format's library gave, as a cell. */
export function toCell(value: unknown, zoned = false): Cell {
  if (typeof value === "number") return Number.isNaN(value) ? "" : value;
  if (typeof value === "string") return value.trim();
  if (typeof value === "bigint") return Number(value);
  if (value instanceof Date) return { ms: value.getTime(), zoned };
  if (Array.isArray(value)) return value.filter((item) => typeof item === "string").join(", ");
  return typeof value === "boolean" ? String(value) : "";
}

/** The rows of a table that is stored column by column. */
export function* rowsOfColumns(
  columns: readonly { values: ArrayLike<unknown>; toCell: (value: unknown) => Cell }[],
  firstLine: number,
): Generator<Row> {
  for (let i = 0; i < (columns[0]?.values.length ?? 0); i++) {
    yield new CellRow(
      firstLine + i,
      columns.map((column) => column.toCell(column.values[i])),
    );
  }
}
