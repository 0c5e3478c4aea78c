import { basename } from "node:path";
import { UserError } from "#lib/errors.ts";
import { toIso, type EpochMs } from "#lib/market/time.ts";
import { openTables } from "./formats/registry.ts";
import { describeProblem, quote } from "./problems.ts";
import type { ReadSettings } from "./settings.ts";
import { settleDateOrder } from "./table/date-order.ts";
import { findClockColumn, findTimeColumn, packedWidthOf } from "./table/find-time.ts";
import { columnsOf, readHead, shareOf, type Head } from "./table/head.ts";
import { nameReader, timeNames } from "./table/names.ts";
import { findDecimalMark, isMissing, parseNumber } from "./table/numbers.ts";
import { cellText, type Table } from "./table/table.ts";
import { TimeReader, type TimeColumns } from "./table/times.ts";

/** Its square still fits a 32-bit float. */
const LARGEST_SCORE = 1e18;

const meaningOf = nameReader({
  time: timeNames,
  label: "label class regime truth target event category state score y klasse classe clase etiqueta",
});

/**
 * A truth file's rows in time order. Every row counts in a score, so a bad one is refused, not skipped.
 * Labels that differ only by letter case take the first spelling, and rows with no label are left out.
 * With `asNumbers`, every label is a number as JavaScript writes it.
 */
export async function readTimeLabels(
  path: string,
  asNumbers = false,
  { timezone, dateOrder }: ReadSettings = {},
): Promise<{ times: EpochMs[]; labels: string[] }> {
  const { table, head, label, ...columns } = await findTruthTable(path);
  const { firstLine } = head;
  const order =
    dateOrder ?? (await settleDateOrder([{ table, time: columns.time, firstLine }])) ?? "day-first";
  const clock = new TimeReader({ ...columns, order }, timezone);
  const spellings = new Map<string, string>();
  const byTime = new Map<EpochMs, string>();
  for await (const batch of table.rows()) {
    for (const row of batch) {
      const written = cellText(row.cell(label));
      if (row.line < firstLine || written === "" || (asNumbers && isMissing(written))) continue;
      const refuse = (message: string) =>
        new UserError("unreadable", describeProblem({ file: table.name, line: row.line, message }));
      const time = clock.read(row);
      if (Number.isNaN(time)) throw refuse(clock.explain(row));
      const number =
        asNumbers || /^-?\d+[.,]\d+$/.test(written) ? parseNumber(row.cell(label), columns.mark) : NaN;
      if (asNumbers && !(Math.abs(number) < LARGEST_SCORE))
        throw refuse(`${quote(written)} is not a score. Give a number.`);
      const text = Number.isNaN(number) ? written.normalize("NFKC").replaceAll(/\s+/g, " ") : String(number);
      const name = spellings.getOrInsert(text.toLowerCase(), text);
      const earlier = byTime.getOrInsert(time, name);
      if (earlier !== name)
        throw refuse(`${toIso(time)} is labelled both ${quote(earlier)} and ${quote(name)}.`);
    }
  }
  if (byTime.size === 0) throw new UserError("unreadable", `${table.name} has no labelled rows.`);
  const rows = [...byTime].sort(([a], [b]) => a - b);
  return { times: rows.map(([time]) => time), labels: rows.map(([, name]) => name) };
}

type TruthColumns = Omit<TimeColumns, "order"> & { label: number };

async function findTruthTable(path: string): Promise<TruthColumns & { table: Table; head: Head }> {
  const name = basename(path);
  const tables = await openTables([{ path, name }]);
  for (const table of tables) {
    const reading = readHead(table, (column) => meaningOf(column)?.role);
    const head = tables.length === 1 ? await reading : await reading.catch(() => undefined);
    const columns = head && findColumns(head);
    if (columns) return { table, head, ...columns };
  }
  throw new UserError("unreadable", `${name} needs a column of times and a column named label.`);
}

function findColumns(head: Head): TruthColumns | undefined {
  const mark = findDecimalMark(head.sample.flatMap((row) => row.cells)) ?? ".";
  const rankAs = (role: string) => (column: number) => {
    const meaning = meaningOf(head.names[column] ?? "");
    return meaning?.role === role ? meaning.rank + (meaning.qualifier ? 100 : 0) : undefined;
  };
  const time = findTimeColumn(head, mark, rankAs("time"), columnsOf(head));
  if (time === undefined) return undefined;
  const clock = findClockColumn(head, time, mark, rankAs("time"));
  const others = columnsOf(head).filter((c) => c !== time && c !== clock && shareOf(head, c, () => true) > 0);
  const rank = (column: number) => rankAs("label")(column) ?? Infinity;
  const [label] = others.toSorted((a, b) => rank(a) - rank(b) || 0);
  if (label === undefined || (others.length > 1 && rank(label) === Infinity)) return undefined;
  return { time, clock, packedWidth: packedWidthOf(head, clock), mark, label };
}
