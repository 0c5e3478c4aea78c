import type { Headlines } from "#lib/market/headlines.ts";
import { sortRows, UNDATED } from "#lib/market/rows.ts";
import { checkCount } from "../limits.ts";
import { ProblemLog } from "../problems.ts";
import type { DateOrder, ReadSettings } from "../settings.ts";
import { isMissing } from "../table/numbers.ts";
import { cellsOf, cellText, isBlank, type OnProgress, type Row } from "../table/table.ts";
import { TimeReader } from "../table/times.ts";
import type { Plan } from "./plan.ts";

/** Gathers the good rows of any number of tables, and logs the others. */
export class Collector {
  /** One for each table. */
  readonly parts: Headlines[] = [];
  readonly clocks: TimeReader[] = [];
  readonly log = new ProblemLog();
  count = 0;
  readonly #settings: ReadSettings;

  constructor(settings: ReadSettings) {
    this.#settings = settings;
  }

  async read(plan: Plan, order: DateOrder, onProgress: OnProgress): Promise<void> {
    const { table, head, columns, times } = plan;
    const clock = times && new TimeReader({ ...times, order }, this.#settings.timezone);
    if (clock) this.clocks.push(clock);
    const time: number[] = [];
    const words: Omit<Headlines, "time"> = { text: [], symbol: [], source: [], link: [] };
    for await (const batch of table.rows(onProgress)) {
      for (const row of batch) {
        if (row.line < head.firstLine || isBlank(row) || isFrame(plan, row)) continue;
        const at = clock && !isMissing(row.cell(times.time)) ? clock.read(row) : UNDATED;
        const text = [wordsAt(row, columns.text), optionalAt(row, columns.body)].filter(Boolean);
        const misshapen = explainShape(plan, row);
        if (misshapen || text.length === 0 || Number.isNaN(at)) {
          const kind = misshapen || text.length > 0 ? "fault" : Number.isNaN(at) ? "stray" : "empty";
          const explain = () => misshapen ?? (text.length > 0 ? clock!.explain(row) : "the text is missing.");
          this.log.add(kind, table.name, row.line, explain);
          continue;
        }
        time.push(at);
        // Many feeds open the body with the title.
        words.text.push(text[1]?.startsWith(text[0]) ? text[1] : text.join("\n\n"));
        words.symbol.push(optionalAt(row, columns.symbol));
        words.source.push(optionalAt(row, columns.source));
        words.link.push(optionalAt(row, columns.link));
        this.count++;
      }
      checkCount(table.name, this.count, "headlines");
    }
    this.parts.push(sortRows({ time: Float64Array.from(time), ...words }));
  }
}

function wordsAt(row: Row, column: number): string {
  return cellText(row.cell(column)).replaceAll("\r\n", "\n").toWellFormed();
}

function optionalAt(row: Row, column: number | undefined): string {
  return column === undefined || isMissing(row.cell(column)) ? "" : wordsAt(row, column);
}

/** A code fence, or the header again where files were joined. */
function isFrame({ head: { names } }: Plan, row: Row): boolean {
  if (row.width === 1 && /^```\w*$/.test(cellText(row.cell(0)))) return true;
  return names.length > 0 && names.every((name, column) => row.cell(column) === name);
}

/** Keeping such a row would keep only a part of its text. */
function explainShape({ table, head, columns, usualWidth }: Plan, row: Row): string | undefined {
  if (table.format === "JSON Lines file" && row.width === 1 && cellText(row.cell(0)).startsWith("{"))
    return "the line is not valid JSON.";
  if (row.width <= head.width) return undefined;
  const mayHaveShifted = row.width > usualWidth && row.cell(columns.text + 1) !== "";
  const overflows = cellsOf(row)
    .slice(head.width)
    .some((cell) => cell !== "");
  if (!overflows && !mayHaveShifted) return undefined;
  return `the row has ${row.width} cells where the others have ${head.width}. Put its text in double quotes.`;
}
