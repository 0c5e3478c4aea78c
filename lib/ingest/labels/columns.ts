import { UserError } from "#lib/errors.ts";
import { openTables, type SourceFile } from "../formats/registry.ts";
import { findClockColumn, findTimeColumn, packedWidthOf } from "../table/find-time.ts";
import { columnsOf, readHead, shareOf, type Head } from "../table/head.ts";
import { nameReader, timeNames } from "../table/names.ts";
import { findDecimalMark } from "../table/numbers.ts";
import type { Table } from "../table/table.ts";
import type { TimeColumns } from "../table/times.ts";

const vocabulary = {
  time: `${timeNames} startdate from von beginn debut inicio`,
  end: "end endtime enddate stop until to finish bis ende fin",
  label:
    "hindsightlabel label class regime truth target event category state score y klasse classe clase etiqueta",
  knownAt: "knownat",
  hindsight: "hindsight",
  id: "id",
  symbol: "symbol ticker instrument pair",
  channel: "series",
  interval: "interval",
  value: "value",
  source: "source",
  analyst: "analyst annotator",
  labelledAt: "labelledat labeledat",
  durationMs: "durationms",
  note: "note notes comment",
};
const meaningOf = nameReader(vocabulary);

export type LabelRole = keyof typeof vocabulary;

export interface LabelTable {
  table: Table;
  head: Head;
  /** The only time of each row, or the start of its span. */
  start: Omit<TimeColumns, "order">;
  columns: Partial<Record<LabelRole, number>> & { label: number };
}

/** The first table in a file that has times and labels. */
export async function findLabelTable(file: SourceFile): Promise<LabelTable> {
  const tables = await openTables([file]);
  for (const table of tables) {
    const reading = readHead(table, (column) => meaningOf(column)?.role);
    const head = tables.length === 1 ? await reading : await reading.catch(() => undefined);
    const found = head && findColumns(head);
    if (found) return { table, head, ...found };
  }
  throw new UserError("unreadable", `${file.name} needs a column of times and a column named label.`);
}

function findColumns(head: Head): Pick<LabelTable, "start" | "columns"> | undefined {
  const mark = findDecimalMark(head.sample.flatMap((row) => row.cells)) ?? ".";
  const meanings = columnsOf(head).map((column) => meaningOf(head.names[column] ?? ""));
  const rankAs = (role: LabelRole) => (column: number) => {
    const meaning = meanings[column];
    return meaning?.role === role ? meaning.rank + (meaning.qualifier ? 100 : 0) : undefined;
  };
  const columns: Partial<Record<LabelRole, number>> = {};
  for (const [column, meaning] of meanings.entries()) {
    if (meaning && !meaning.qualifier && meaning.role !== "time") columns[meaning.role] ??= column;
  }
  const timeAmong = (role: LabelRole, among: number[]) => findTimeColumn(head, mark, rankAs(role), among);
  const mayStart = (column: number) =>
    !["end", "knownAt", "labelledAt"].includes(meanings[column]?.role ?? "");
  const time = timeAmong("time", columnsOf(head).filter(mayStart));
  if (time === undefined) return undefined;
  // Without a header, a second column of times is the end.
  const mayEnd = (column: number) =>
    head.names.length === 0 ? column === time + 1 : rankAs("end")(column) !== undefined;
  columns.end ??= timeAmong("end", columnsOf(head).filter(mayEnd));
  const clock = columns.end === undefined ? findClockColumn(head, time, mark, rankAs("time")) : undefined;
  const rank = (column: number) => rankAs("label")(column) ?? Infinity;
  const others = columnsOf(head).filter(
    (c) =>
      ![time, clock, columns.end].includes(c) && (rank(c) < Infinity || shareOf(head, c, () => true) > 0),
  );
  const [label] = others.toSorted((a, b) => rank(a) - rank(b) || 0);
  if (label === undefined || (others.length > 1 && rank(label) === Infinity)) return undefined;
  return {
    start: { time, clock, packedWidth: packedWidthOf(head, clock), mark },
    columns: { ...columns, label },
  };
}
