import { UserError } from "#lib/errors.ts";
import { isMissing, isNumber } from "./numbers.ts";
import { CellRow, cellsOf, cellText, isBlank, type Cell, type Table } from "./table.ts";
import { cellTimeReader } from "./times.ts";

const SAMPLE_ROWS = 400;
export const MAX_PREAMBLE_ROWS = 60;
const MAX_SAMPLE_CELLS = 2_000_000;

/** The top of a table: what stands above the data, and the first rows of it. */
export interface Head {
  /** Empty where the table has no header. */
  names: string[];
  /** Further header rows, such as tickers or units. */
  tiers: string[][];
  /** The lines above the header, which are not read. */
  skipped: number[];
  firstLine: number;
  width: number;
  sample: CellRow[];
}

/** Each kind of file looks at the head, and some formats are parsed whole to give it. */
const firstRowsOf = new WeakMap<Table, Promise<CellRow[]>>();

export function isTime(cell: Cell): boolean {
  return (["day-first", "month-first", "year-first"] as const).some((order) =>
    cellTimeReader(".", order)(cell),
  );
}

export function isValue(cell: Cell): boolean {
  return cell !== "" && (isNumber(cell) || isTime(cell));
}

export function filled(row: CellRow): number {
  return row.cells.filter((cell) => cell !== "").length;
}

/** `roleOf` tells which column names the caller knows: the row with most of them is the header. */
export async function readHead(table: Table, roleOf: (name: string) => string | undefined): Promise<Head> {
  const rows = await topRows(table);
  const usual = rows.map(filled).sort((a, b) => a - b)[rows.length >> 1];
  const isData = (row: CellRow) => {
    const values = row.cells.filter(isValue);
    const numbersColumns = values.every((cell, column) => Number(cell) === column);
    return (
      filled(row) > usual / 2 &&
      !numbersColumns &&
      values.length >= (values.some(isTime) ? Math.min(usual / 2, 4) : 4)
    );
  };
  const isWide = (row: CellRow) => filled(row) > Math.max(1, usual / 2);

  const top = rows.slice(0, MAX_PREAMBLE_ROWS);
  const known = top.map((row) => new Set(row.cells.map(cellText).map(roleOf).filter(Boolean)).size);
  const most = Math.max(...known);
  let header = most >= 2 ? known.indexOf(most) : -1;
  let start = header + 1;
  // Data above a header means files were joined, and only a later one had a header.
  if (header < 0 || (header >= 2 && usual > 2 && top.slice(0, header).every(isData))) {
    start = top.findIndex(isData);
    if (start < 0) start = 1;
    header = start > 0 && isWide(rows[start - 1]) ? start - 1 : -1;
  }
  // A row of tickers or units continues the header; a row of placeholders is bad data.
  const continuesHeader = ({ cells }: CellRow) =>
    (roleOf(cellText(cells[0])) !== undefined && !cells.some(isTime)) ||
    (!cells.every(isMissing) && !cells.some((cell) => /^[^a-z]*\d/i.test(cellText(cell))));
  while (header >= 0 && start < Math.min(header + 3, rows.length - 1) && continuesHeader(rows[start]))
    start++;

  const above = header > 0 && isWide(rows[header - 1]) ? 1 : 0;
  const texts = (row: CellRow) => row.cells.map(cellText);
  const sample = rows.slice(start);
  if (sample.length === 0 && most >= 2) throw onlyHeader(table);
  const names = header < 0 ? [] : texts(rows[header]);
  const widths = sample.map((row) => row.width).sort((a, b) => a - b);
  return {
    names,
    tiers:
      header < 0 ? [] : [...rows.slice(header - above, header), ...rows.slice(header + 1, start)].map(texts),
    skipped: rows.slice(0, header < 0 ? start : header - above).map((row) => row.line),
    firstLine: sample[0]?.line ?? Infinity,
    width: Math.max(names.length, widths[widths.length >> 1] ?? 0),
    sample,
  };
}

export function onlyHeader({ name }: Table): UserError {
  return new UserError("unreadable", `${name} has a header but no rows below it. Export it again.`);
}

/** The first rows that are not blank. There is at least one. */
export async function topRows(table: Table): Promise<CellRow[]> {
  const rows = await firstRowsOf.getOrInsertComputed(table, firstRows);
  if (rows.length === 0) throw new UserError("unreadable", `${table.name} is empty. Export it again.`);
  return rows;
}

async function firstRows(table: Table): Promise<CellRow[]> {
  const rows: CellRow[] = [];
  let cells = 0;
  for await (const batch of table.rows()) {
    for (const row of batch) {
      if (isBlank(row)) continue;
      rows.push(new CellRow(row.line, cellsOf(row)));
      if (rows.length === SAMPLE_ROWS || (cells += row.width) > MAX_SAMPLE_CELLS) return rows;
    }
  }
  return rows;
}

/** The share of the sample's filled cells in a column that pass `test`; 0 if none is filled. */
export function shareOf({ sample }: Head, column: number, test: (cell: Cell) => boolean): number {
  const cells = sample.map((row) => row.cell(column)).filter((cell) => cell !== "");
  return cells.filter(test).length / Math.max(1, cells.length);
}

export function columnsOf({ width }: Head): number[] {
  return Array.from({ length: width }, (_, column) => column);
}
