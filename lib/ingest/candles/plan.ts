import { isUserError } from "#lib/errors.ts";
import { countOf } from "../problems.ts";
import type { ColumnRole, ReadSettings } from "../settings.ts";
import { packedWidthOf } from "../table/find-time.ts";
import { columnsOf, readHead, shareOf, type Head } from "../table/head.ts";
import { cellText, type Table } from "../table/table.ts";
import { isRoundedEpoch } from "../table/time-numbers.ts";
import type { TimeColumns } from "../table/times.ts";
import { checkLayout, findLayout, type Layout } from "./layout.ts";
import { meaningOf } from "./vocabulary.ts";

/** How one table will be read. */
export interface Plan {
  table: Table;
  layout: Layout;
  times: Omit<TimeColumns, "order">;
  firstLine: number;
  width: number;
  timesAreRounded: boolean;
  /** Set for a sheet that stands beside other sheets of candles. */
  symbol?: string;
}

/** The top of a table and what was made of it, for the analyst to check. */
export interface TableView {
  name: string;
  header: string[];
  rows: string[][];
  columns: Partial<Record<ColumnRole, number>>;
  decimal: "point" | "comma";
}

const VIEW_ROWS = 3;
const VIEW_COLUMNS = 40;

/** Plans every table that holds candles, and shows the first one in `findings`, even if it fails. */
export async function planTables(
  tables: readonly Table[],
  settings: ReadSettings,
  findings: { table?: TableView; notes: string[] },
): Promise<Plan[]> {
  const plans: Plan[] = [];
  const failures: { error: Error; view?: TableView; table: Table }[] = [];
  for (const table of tables) {
    let view: TableView | undefined;
    try {
      const head = await readHead(table, (name) => meaningOf(name)?.role);
      const layout = findLayout(table.name, head, settings);
      view = viewOf(table, head, layout);
      checkLayout(table.name, head, layout, settings);
      if (plans.push(planOf(table, head, layout)) > 1) continue;
      findings.table = view;
      findings.notes.push(...layoutNotes(head, layout));
    } catch (error) {
      if (!isUserError(error) || error.code !== "unreadable") throw error;
      failures.push({ error, view, table });
    }
  }
  // Beside candles, a bundled table with neither times nor prices is a note, not a failure.
  const isData = (view?: TableView) => view?.columns.time !== undefined && view.header.length >= 5;
  const fatal =
    failures.find(({ table, view }) => !table.bundled || isData(view)) ??
    (plans.length ? undefined : failures[0]);
  if (fatal) {
    findings.table = fatal.view;
    throw fatal.error;
  }
  findings.notes.push(...failures.map(({ table }) => `${table.name} was skipped: it holds no candles.`));
  return nameSheets(plans);
}

function planOf(table: Table, head: Head, layout: Layout): Plan {
  const { time = 0, clock } = layout.columns;
  return {
    table,
    layout,
    times: { time, clock, packedWidth: packedWidthOf(head, clock), mark: layout.mark },
    firstLine: head.firstLine,
    width: head.width,
    timesAreRounded: shareOf(head, time, (cell) => isRoundedEpoch(cellText(cell))) === 1,
  };
}

/** Sheets named by number are years or parts of one series; other names are instruments. */
function nameSheets(plans: Plan[]): Plan[] {
  const sheets = new Set(plans.map(({ table }) => table.sheet));
  const areParts = new Set(sheets.values().map((sheet) => sheet?.replaceAll(/\d/g, ""))).size === 1;
  return areParts ? plans : plans.map((plan) => ({ ...plan, symbol: plan.table.sheet }));
}

function viewOf({ name }: Table, head: Head, { columns, mark }: Layout): TableView {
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

function layoutNotes({ skipped }: Head, { proved, groups }: Layout): string[] {
  return [
    skipped.length > 0 && `Skipped ${countOf(skipped.length, "line")} above the table.`,
    proved && "The price columns have no known names, so their order was proved from their values.",
    groups[0].volume === undefined && "There is no volume column, so volume is zero.",
  ].filter((note) => note !== false);
}
