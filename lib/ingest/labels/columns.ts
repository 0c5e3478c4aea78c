import { UserError } from "#lib/errors.ts";
import { openTables, type SourceFile } from "../formats/registry.ts";
import { quote } from "../problems.ts";
import { findClockColumn, findTimeColumn, packedWidthOf, sampleTimes } from "../table/find-time.ts";
import { columnsOf, readHead, shareOf, type Head } from "../table/head.ts";
import { nameReader, timeNames } from "../table/names.ts";
import { findDecimalMark, isNumber } from "../table/numbers.ts";
import type { DecimalMark, Table } from "../table/table.ts";
import { SMALLEST_EPOCH, type TimeColumns } from "../table/times.ts";

const vocabulary = {
  time: `${timeNames} startdate entrytime entrydate from von beginn debut inicio`,
  end: "end endtime enddate exittime exitdate stop until to finish bis ende fin",
  label:
    "hindsightlabel label class regime truth target event category state score y klasse classe clase etiqueta",
  knownAt: "knownat",
  hindsight: "hindsight",
  kind: "kind",
  settles: "settles",
  otherTime: "availableat detectableat detectedat createdat updatedat",
  price: "high low",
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
  end?: Omit<TimeColumns, "order">;
  columns: Partial<Record<LabelRole, number>> & { label: number };
}

/** The first table in a file that has times and labels. */
export async function findLabelTable(file: SourceFile): Promise<LabelTable> {
  const tables = await openTables([file]);
  for (const table of tables) {
    const reading = readHead(table, (column) => meaningOf(column)?.role);
    const head = tables.length === 1 ? await reading : await reading.catch(() => undefined);
    const found = head && findColumns(head, table.name);
    if (found) return { table, head, ...found };
  }
  throw new UserError("unreadable", `${file.name} needs a column of times and a column named label.`);
}

function findColumns(head: Head, file: string): Pick<LabelTable, "start" | "end" | "columns"> | undefined {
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
  const without = (...roles: LabelRole[]) =>
    columnsOf(head).filter((column) => !roles.includes(meanings[column]?.role as LabelRole));
  const time = timeAmong("time", without("end", "knownAt", "labelledAt"));
  if (time === undefined) return undefined;
  const clock = findClockColumn(head, time, mark, rankAs("time"), without("end"));
  const spare = columnsOf(head).filter((column) => column !== time && column !== clock);
  // Without a header, a second column of times is the end.
  const mayEnd = (column: number) =>
    head.names.length === 0 ? column === (clock ?? time) + 1 : rankAs("end")(column) !== undefined;
  const end = timeAmong("end", spare.filter(mayEnd)) ?? columns.end;
  const endClock = end === undefined ? undefined : findClockColumn(head, end, mark, rankAs("end"), spare);
  const rank = (column: number) => rankAs("label")(column) ?? Infinity;
  const others = spare.filter(
    (c) => c !== end && c !== endClock && (rank(c) < Infinity || shareOf(head, c, () => true) > 0),
  );
  const [label] = others.toSorted((a, b) => rank(a) - rank(b) || 0);
  if (label === undefined || (others.length > 1 && rank(label) === Infinity)) return undefined;
  // The rows of a file of candles are points, whatever other times they give.
  if (end === undefined && columns.price === undefined) {
    const unexplained = without("knownAt", "labelledAt", "otherTime", "label", "note", "id").filter((c) =>
      others.includes(c),
    );
    refuseUnnamedEnd(file, head, time, timeAmong("end", unexplained), mark);
  }
  const spelling = (of: number, ofDay: number | undefined) => ({
    time: of,
    clock: ofDay,
    packedWidth: packedWidthOf(head, ofDay),
    mark,
  });
  return {
    start: spelling(time, clock),
    end: end === undefined ? undefined : spelling(end, endClock),
    columns: { ...columns, label },
  };
}

/** Ignoring the end of a span would label the window before it. */
function refuseUnnamedEnd(
  file: string,
  head: Head,
  time: number,
  other: number | undefined,
  mark: DecimalMark,
): void {
  if (
    other === undefined ||
    head.sample.every((row) => isNumber(row.cell(other)) && !(Number(row.cell(other)) >= SMALLEST_EPOCH))
  )
    return;
  const [first, second] = [time, other].map((column) => sampleTimes(head, column, mark));
  if (first.every((each, row) => !(second[row] > each))) return;
  const [one, another] = [time, other].map((column) => quote(head.names[column] ?? `column ${column + 1}`));
  throw new UserError(
    "unreadable",
    `${file} has times in both ${one} and ${another}. If they are a span's, name them start and end. If not, remove one.`,
  );
}
