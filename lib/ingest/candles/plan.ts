import type { TablePlan } from "../plans.ts";
import type { ReadSettings } from "../settings.ts";
import { packedWidthOf } from "../table/find-time.ts";
import { readHead, shareOf } from "../table/head.ts";
import { cellText, type Table } from "../table/table.ts";
import { isRoundedEpoch } from "../table/time-numbers.ts";
import type { TimeColumns } from "../table/times.ts";
import { viewOf, type TableView } from "../table/view.ts";
import { checkLayout, findLayout, type Layout } from "./layout.ts";
import { meaningOf } from "./vocabulary.ts";

/** How one table of candles will be read. */
export interface Plan extends TablePlan {
  layout: Layout;
  times: Omit<TimeColumns, "order">;
  timesAreRounded: boolean;
}

export async function planCandles(
  table: Table,
  settings: ReadSettings,
  show: (view: TableView) => void,
): Promise<Plan> {
  const head = await readHead(table, (name) => meaningOf(name)?.role);
  const layout = findLayout(table.name, head, settings);
  const { columns, mark, proved, groups } = layout;
  show(viewOf(table, head, columns, mark));
  checkLayout(table.name, head, layout, settings);
  const { time = 0, clock } = columns;
  return {
    table,
    head,
    layout,
    times: { time, clock, packedWidth: packedWidthOf(head, clock), mark },
    timesAreRounded: shareOf(head, time, (cell) => isRoundedEpoch(cellText(cell))) === 1,
    notes: [
      proved && "The price columns have no known names, so their order was proved from their values.",
      groups[0].volume === undefined && "There is no volume column, so volume is zero.",
    ].filter((note) => note !== false),
  };
}
