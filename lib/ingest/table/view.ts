import type { ColumnRole } from "../settings.ts";
import { columnsOf, type Head } from "./head.ts";
import { cellText, type DecimalMark, type Table } from "./table.ts";

export type ColumnChoices = Partial<Record<ColumnRole, number>>;

/** The top of a table and what was made of it, for the analyst to check. */
export interface TableView {
  name: string;
  header: string[];
  rows: string[][];
  columns: ColumnChoices;
  decimal: "point" | "comma";
}

const VIEW_ROWS = 3;
const VIEW_COLUMNS = 40;

export function viewOf({ name }: Table, head: Head, columns: ColumnChoices, mark: DecimalMark): TableView {
  const shown = columnsOf(head).slice(0, VIEW_COLUMNS);
  const clip = (text: string) => text.slice(0, 60);
  return {
    name,
    header: shown.map((column) => clip(head.names[column] ?? "")),
    rows: head.sample
      .slice(0, VIEW_ROWS)
      .map((row) => shown.map((column) => clip(cellText(row.cell(column))))),
    columns,
    decimal: mark === "," ? "comma" : "point",
  };
}
