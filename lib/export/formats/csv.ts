import { guardFormula } from "#lib/schemas/formula-guard.ts";
import { USUAL_BATCH, type Cell, type ColumnType, type Table } from "../table.ts";
import { remembering, withTimeTexts } from "./cell-text.ts";

const writeText = remembering((text: string) => {
  const inert = guardFormula(text);
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
});

/** Nulls stay, since `join` leaves them empty. */
function fieldsOf(cells: Cell[], type: ColumnType): Cell[] {
  if (type === "text") return cells.map((text) => (text === null ? null : writeText(String(text))));
  if (type === "time") return withTimeTexts(cells, type);
  // Several times quicker than spelling the numbers one by one.
  return JSON.stringify(cells).slice(1, -1).replaceAll("null", "").split(",");
}

export function* csvLines(table: Table): Generator<string> {
  const { columns } = table;
  yield `${columns.map(({ name }) => writeText(name)).join(",")}\n`;
  for (const batch of table.batches(USUAL_BATCH)) {
    const fields = batch.map((cells, index) => fieldsOf(cells, columns[index].type));
    yield `${batch[0].map((_, row) => fields.map((column) => column[row]).join(",")).join("\n")}\n`;
  }
}
