import type { TablePlan } from "../plans.ts";
import { Question } from "../problems.ts";
import type { ReadSettings } from "../settings.ts";
import { missingColumns } from "../table/chosen-columns.ts";
import { checkDecimalMark } from "../table/decimal-mark.ts";
import { packedWidthOf } from "../table/find-time.ts";
import { shareOf } from "../table/head.ts";
import { cellText, type Table } from "../table/table.ts";
import { explainRoundedEpoch, isRoundedEpoch } from "../table/time-numbers.ts";
import type { TimeColumns } from "../table/times.ts";
import { viewOf, type ColumnChoices, type TableView } from "../table/view.ts";
import { findLayout } from "./layout.ts";
import { lobsterDay, type LobsterDay } from "./lobster.ts";

/** How one table of trades will be read. */
export interface Plan extends TablePlan {
  columns: ColumnChoices & Record<"price" | "size", number>;
  times: Omit<TimeColumns, "order">;
  lobster?: LobsterDay;
}

export async function planTrades(
  table: Table,
  settings: ReadSettings,
  show: (view: TableView) => void,
): Promise<Plan> {
  const { head, columns, mark, isLobster } = await findLayout(table, settings);
  show(viewOf(table, head, columns, mark));
  const { time, clock, price, size, maker } = columns;
  if (time === undefined || price === undefined || size === undefined) {
    const missing = (["time", "price", "size"] as const).filter((role) => columns[role] === undefined);
    throw missingColumns(table.name, head, missing, "Trades need a time, a price and a size.");
  }
  for (const column of [price, size]) checkDecimalMark(table.name, head, column, settings);
  if (shareOf(head, time, (cell) => isRoundedEpoch(cellText(cell))) === 1) {
    const [row] = head.sample;
    throw new Question("columns", `${table.name}, line ${row.line}: ${explainRoundedEpoch(row.cell(time))}`);
  }
  const lobster = isLobster ? lobsterDay(table.name, mark, settings) : undefined;
  return {
    table,
    head,
    lobster,
    columns: { ...columns, price, size },
    times: { time, clock, packedWidth: packedWidthOf(head, clock), mark, shared: true },
    notes: [
      lobster?.note,
      maker !== undefined && "The file names the maker, so the aggressor's side is the opposite one.",
    ].filter((note) => typeof note === "string"),
  };
}
