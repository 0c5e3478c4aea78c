import { DAY } from "#lib/market/time.ts";
import { median } from "../median.ts";
import type { TablePlan } from "../plans.ts";
import type { ReadSettings } from "../settings.ts";
import { missingColumns } from "../table/chosen-columns.ts";
import { packedWidthOf, sampleTimes } from "../table/find-time.ts";
import { onlyHeader } from "../table/head.ts";
import { isNumber } from "../table/numbers.ts";
import type { Cell, Table } from "../table/table.ts";
import { hasNoClock, splitClock } from "../table/time-text.ts";
import { cellTimeReader, type TimeColumns } from "../table/times.ts";
import { viewOf, type ColumnChoices, type TableView } from "../table/view.ts";
import { findLayout, looksLikeHeadlines, type Layout } from "./layout.ts";

/** How one table of headlines will be read. */
export interface Plan extends TablePlan {
  columns: ColumnChoices & { text: number };
  /** How many cells most rows have. It may be more than the header has, if they end in a separator. */
  usualWidth: number;
  times?: Omit<TimeColumns, "order">;
}

export async function planHeadlines(
  whole: Table,
  isAlone: boolean,
  settings: ReadSettings,
  show: (view: TableView) => void,
): Promise<Plan> {
  const layout = await findLayout(whole, settings);
  const { table, head, columns, mark } = layout;
  if (head.sample.length === 0) throw onlyHeader(table);
  show(viewOf(table, head, columns, mark));
  const { text, time, clock } = columns;
  // Beside other tables in an archive or a workbook, bare lines of prose are its notes.
  const isNote =
    whole.bundled &&
    !isAlone &&
    !settings.columns &&
    (!looksLikeHeadlines(layout) || (head.width === 1 && head.names.length === 0));
  if (text === undefined || isNote)
    throw missingColumns(table.name, head, ["text"], "Headlines need a text.");
  const times =
    time === undefined
      ? undefined
      : {
          time,
          clock,
          packedWidth: packedWidthOf(head, clock),
          mark,
          shared: true,
          endsDay: bareDates(layout, time),
        };
  const usualWidth = Math.max(head.width, median(head.sample.map((row) => row.width)));
  return { table, head, columns: { ...columns, text }, times, usualWidth, notes: [] };
}

/**
 * Tells a date alone from a true midnight. Programs write dates as midnights, so a column of nothing else
 * holds dates, unless it names a zone. A spreadsheet keeps no difference, and the later reading cannot look ahead.
 */
function bareDates({ head, mark }: Layout, column: number): (cell: Cell) => boolean {
  const areAllMidnight = sampleTimes(head, column, mark).every((time) => time % DAY === 0);
  const read = cellTimeReader(mark, "day-first");
  return (cell) => {
    if (typeof cell === "object") return areAllMidnight || !cell.zoned;
    if (typeof cell === "number" || isNumber(cell)) return !read(cell)?.zoned;
    if (hasNoClock(cell)) return true;
    const { time } = splitClock(cell);
    return areAllMidnight && !time.zoned && !time.zone;
  };
}
