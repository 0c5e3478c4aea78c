import { UserError } from "#lib/errors.ts";
import { DAY, type EpochMs } from "#lib/market/time.ts";
import { unguardFormula } from "#lib/schemas/formula-guard.ts";
import { delimited } from "../formats/delimited.ts";
import type { SourceFile } from "../formats/registry.ts";
import { checkCount } from "../limits.ts";
import { quote, type Problem } from "../problems.ts";
import type { ReadSettings } from "../settings.ts";
import { settleDateOrder } from "../table/date-order.ts";
import { sampleTimes } from "../table/find-time.ts";
import { parseNumber } from "../table/numbers.ts";
import { cellText, type DecimalMark, type OnProgress, type Row } from "../table/table.ts";
import { TimeReader } from "../table/times.ts";
import { findLabelTable, type LabelRole } from "./columns.ts";
import { dayReader, type WrittenDay } from "./days.ts";

/** Text that a file does not give is empty. */
export interface LabelRow extends Record<
  "id" | "symbol" | "channel" | "interval" | "source" | "analyst" | "note",
  string
> {
  line: number;
  name: string;
  /** The name, where it is a number. */
  score?: number;
  start: EpochMs;
  /** Undefined where the file has one time in each row. */
  end?: EpochMs;
  /** Where those two are written as days. */
  days: Record<"start" | "end", WrittenDay | undefined>;
  /** In a table of every analyst's answers: whether this is a ruling over the others with its id. */
  settles?: boolean;
  knownAt?: EpochMs;
  hindsight: boolean;
  value?: number;
  labelledAt?: EpochMs;
  durationMs?: number;
}

/** Without what differs between programs: `1.0` is `1`, and spaces and look-alike characters are the usual ones. */
export function plainName(written: string, mark: DecimalMark = "."): string {
  const number = /^-?\d+[.,]\d+$/.test(written) ? parseNumber(written, mark) : NaN;
  return Number.isNaN(number) ? written.normalize("NFKC").replaceAll(/\s+/g, " ") : String(number);
}

/**
 * The labelled rows of a file, and those whose times cannot be read.
 * Labels that differ only by letter case take the first spelling.
 */
export async function readLabels(
  file: SourceFile,
  { timezone, dateOrder }: ReadSettings = {},
  onProgress?: OnProgress,
): Promise<{ rows: LabelRow[]; problems: Problem[] }> {
  const { table, head, start, end, columns } = await findLabelTable(file);
  const { firstLine } = head;
  const spanColumns = end ? [start, end] : [start];
  const dated = spanColumns.map(({ time }) => ({ table, time, firstLine }));
  const order = dateOrder ?? (await settleDateOrder(dated)) ?? "day-first";
  const clocks = new Map<LabelRole, TimeReader>([["time", new TimeReader({ ...start, order }, timezone)]]);
  if (end) clocks.set("end", new TimeReader({ ...end, order }, timezone));
  const areAllMidnight =
    columns.knownAt === undefined &&
    dated.every(({ time }) => sampleTimes(head, time, start.mark).every((each) => each % DAY === 0));
  const [startDay, endDay] = spanColumns.map((each) =>
    dayReader({ ...each, order }, timezone, areAllMidnight),
  );
  const knownDay =
    columns.knownAt === undefined
      ? undefined
      : dayReader({ time: columns.knownAt, mark: start.mark, order }, timezone, false);
  for (const role of ["knownAt", "labelledAt"] as const) {
    const time = columns[role];
    if (time !== undefined) clocks.set(role, new TimeReader({ time, mark: start.mark, order }, timezone));
  }
  const textOf = (row: Row, role: LabelRole): string => {
    const text = columns[role] === undefined ? "" : cellText(row.cell(columns[role]));
    return table.format === delimited.name ? unguardFormula(text) : text;
  };
  const numberOf = (row: Row, role: LabelRole): number | undefined => {
    const number = columns[role] === undefined ? NaN : parseNumber(row.cell(columns[role]), start.mark);
    return Number.isFinite(number) ? number : undefined;
  };
  const spellings = new Map<string, string>();
  const nameOf = (written: string): string => {
    const text = plainName(written, start.mark);
    return spellings.getOrInsert(text.toLowerCase(), text);
  };

  const [rows, problems]: [LabelRow[], Problem[]] = [[], []];
  const deleted = new Set<string>();
  for await (const batch of table.rows(onProgress)) {
    for (const row of batch) {
      const { line } = row;
      const written = textOf(row, "label");
      const settles = columns.settles === undefined ? undefined : !isNo(textOf(row, "settles"));
      if (settles && textOf(row, "kind") === "deleted") deleted.add(textOf(row, "id"));
      if (line < firstLine || written === "") continue;
      const times: Partial<Record<LabelRole, EpochMs>> = {};
      let message: string | undefined;
      for (const [role, clock] of clocks) {
        if (role !== "time" && role !== "end" && textOf(row, role) === "") continue;
        if (Number.isNaN((times[role] = clock.read(row)))) message ??= clock.explain(row);
      }
      const knownOn = knownDay?.(row)?.lastMoment;
      if (knownOn !== undefined) times.knownAt = knownOn + 1;
      const { time = NaN, ...later } = times;
      const firstDay = startDay(row);
      const days = { start: firstDay, end: end ? endDay(row) : firstDay };
      if (time > (days.end?.lastMoment ?? later.end ?? time))
        message ??= `${quote(written)} ends before it starts.`;
      if (message) problems.push({ file: table.name, line, message });
      else {
        rows.push({
          line,
          name: nameOf(written),
          score: numberOf(row, "label"),
          start: time,
          ...later,
          days,
          settles,
          hindsight: later.knownAt === undefined || !isNo(textOf(row, "hindsight")),
          value: numberOf(row, "value"),
          durationMs: numberOf(row, "durationMs"),
          id: textOf(row, "id"),
          symbol: textOf(row, "symbol"),
          channel: textOf(row, "channel"),
          interval: textOf(row, "interval"),
          source: textOf(row, "source"),
          analyst: textOf(row, "analyst"),
          note: textOf(row, "note"),
        });
      }
    }
    checkCount(file.name, rows.length + problems.length, "labels");
  }
  if (rows.length + problems.length === 0)
    throw new UserError("unreadable", `${table.name} has no labelled rows.`);
  return { rows: rows.filter(({ id }) => !deleted.has(id)), problems };
}

/** Only a plain no is taken for one. */
function isNo(text: string): boolean {
  return /^(|false|0|no)$/i.test(text);
}
