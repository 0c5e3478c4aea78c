import { guardFormula } from "#lib/schemas/formula-guard.ts";
import type { Table } from "../table.ts";
import { rowWriter } from "./cell-text.ts";

function writeText(text: string): string {
  const inert = guardFormula(text);
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

export function* csvLines({ columns, rows }: Table): Generator<string> {
  yield `${columns.map(({ name }) => writeText(name)).join(",")}\n`;
  const write = rowWriter(
    columns.map(({ type }, index) => ({ type, lead: index === 0 ? "" : "," })),
    { empty: "", timeQuote: "", text: writeText },
  );
  for (const row of rows) yield `${write(row)}\n`;
}
