import { isUserError } from "#lib/errors.ts";
import type { Findings } from "./findings.ts";
import { countOf } from "./problems.ts";
import type { DateOrder, ReadSettings } from "./settings.ts";
import { settleDateOrder } from "./table/date-order.ts";
import type { Head } from "./table/head.ts";
import type { OnProgress, Table } from "./table/table.ts";
import type { TableView } from "./table/view.ts";

/** What the plan for reading one table has, whatever its kind. */
export interface TablePlan {
  table: Table;
  head: Head;
  /** The column of times, if there is one. */
  times?: { time: number };
  notes: string[];
  /** Set for a sheet that stands beside other sheets of the same kind. */
  symbol?: string;
}

/**
 * Plans every table that holds this kind, and shows the first one in `findings`, even if it fails.
 * `planOne` calls `show` once it has found the columns, and may then refuse the table.
 */
export async function planTables<Plan extends TablePlan>(
  tables: readonly Table[],
  kind: string,
  findings: Findings,
  planOne: (table: Table, show: (view: TableView) => void) => Promise<Plan>,
): Promise<Plan[]> {
  const plans: Plan[] = [];
  const failures: { error: Error; view?: TableView; table: Table }[] = [];
  for (const table of tables) {
    let view: TableView | undefined;
    try {
      const plan = await planOne(table, (shown) => (view = shown));
      if (plans.push(plan) > 1) continue;
      findings.table = view;
      const { length } = plan.head.skipped;
      if (length > 0) findings.notes.push(`Skipped ${countOf(length, "line")} above the table.`);
      findings.notes.push(...plan.notes);
    } catch (error) {
      if (!isUserError(error) || error.code !== "unreadable") throw error;
      failures.push({ error, view, table });
    }
  }
  // Beside data, a bundled table with neither times nor values is a note, not a failure.
  const isData = (view?: TableView) => view?.columns.time !== undefined && view.header.length >= 5;
  const fatal =
    failures.find(({ table, view }) => !table.bundled || isData(view)) ??
    (plans.length ? undefined : failures[0]);
  if (fatal) {
    findings.table = fatal.view;
    throw fatal.error;
  }
  findings.notes.push(...failures.map(({ table }) => `${table.name} was skipped: it holds no ${kind}.`));
  return nameSheets(plans);
}

/** Sheets named by number are years or parts of one series; other names are instruments. */
function nameSheets<Plan extends TablePlan>(plans: Plan[]): Plan[] {
  const sheets = new Set(plans.map(({ table }) => table.sheet));
  const areParts = new Set(sheets.values().map((sheet) => sheet?.replaceAll(/\d/g, ""))).size === 1;
  return areParts ? plans : plans.map((plan) => ({ ...plan, symbol: plan.table.sheet }));
}

/** Settles the order of dates over all the tables, and then reads each in turn. */
export async function readPlans<Plan extends TablePlan>(
  plans: readonly Plan[],
  settings: ReadSettings,
  findings: Findings,
  read: (plan: Plan, order: DateOrder, onProgress: OnProgress) => Promise<void>,
  onProgress?: OnProgress,
): Promise<void> {
  const dated = plans.flatMap(({ table, times, head: { firstLine } }) =>
    times ? { table, time: times.time, firstLine } : [],
  );
  findings.dateOrder = settings.dateOrder ?? (await settleDateOrder(dated));
  if (findings.dateOrder) findings.notes.push(`Dates were read ${findings.dateOrder}.`);

  const total = plans.reduce((sum, { table }) => sum + table.weight, 0);
  let done = 0;
  for (const plan of plans) {
    const { weight } = plan.table;
    await read(plan, findings.dateOrder ?? "day-first", (share) =>
      onProgress?.((done + share * weight) / total),
    );
    onProgress?.((done += weight) / total);
  }
}
