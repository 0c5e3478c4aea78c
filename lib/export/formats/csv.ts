import { toIso } from "#lib/market/time.ts";
import type { Cell, ColumnType, Table } from "../table.ts";

/** Spreadsheets run a cell that starts with one of these, unless it is just a number. */
const FORMULA = /^(?![-+]?\d+(\.\d+)?$)\s*[=+\-@＝＋－＠]|^[\t\r\n]/;

function writeText(text: string): string {
  const inert = FORMULA.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

function writeCell(cell: Cell, type: ColumnType): string {
  if (cell === null) return "";
  if (typeof cell === "string") return writeText(cell);
  return type === "time" ? toIso(Number(cell)) : String(cell);
}

export function* csvLines({ columns, rows }: Table): Generator<string> {
  yield `${columns.map(({ name }) => writeText(name)).join(",")}\n`;
  for (const row of rows)
    yield `${row.map((cell, index) => writeCell(cell, columns[index].type)).join(",")}\n`;
}
