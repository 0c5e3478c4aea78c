import type { Cell, Table } from "../table.ts";
import { jsonSpelling, rowWriter } from "./cell-text.ts";

/** Writes a row as an object's members, without the braces. */
export function membersWriter({ columns }: Table): (row: Cell[]) => string {
  return rowWriter(
    columns.map(({ name, type }, index) => ({
      type,
      lead: `${index === 0 ? "" : ","}${JSON.stringify(name)}:`,
    })),
    jsonSpelling,
  );
}

export function* jsonLines(table: Table): Generator<string> {
  const write = membersWriter(table);
  for (const row of table.rows) yield `{${write(row)}}\n`;
}
