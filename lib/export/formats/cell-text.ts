import { DAY, toIso, type EpochMs } from "#lib/market/time.ts";
import type { Cell, ColumnType } from "../table.ts";

const MOST_REMEMBERED = 100_000;

/** How a text format spells what is not a number or a boolean. */
export interface Spelling {
  empty: string;
  timeQuote: string;
  text: (text: string) => string;
}

export const jsonSpelling: Spelling = { empty: "null", timeQuote: '"', text: JSON.stringify };

/** Most columns repeat a few values, and spelling them is most of the cost of an export. */
function remembering<Value>(spell: (value: Value) => string): (value: Value) => string {
  const known = new Map<Value, string>();
  return (value) => {
    if (known.size > MOST_REMEMBERED) known.clear();
    return known.getOrInsertComputed(value, spell);
  };
}

function timeWriter(quote: string): (time: EpochMs) => string {
  const date = remembering((day: number) => quote + toIso(day * DAY).slice(0, -13));
  const clock = remembering((ms: number) => toIso(ms).slice(-13) + quote);
  return (time) => {
    const day = Math.floor(time / DAY);
    return date(day) + clock(time - day * DAY);
  };
}

export function cellWriter(type: ColumnType, { empty, timeQuote, text }: Spelling): (cell: Cell) => string {
  const [writeTime, writeText] = [timeWriter(timeQuote), remembering(text)];
  return (cell) => {
    if (typeof cell === "string") return writeText(cell);
    if (typeof cell === "boolean") return String(cell);
    if (cell === null || !Number.isFinite(cell)) return empty;
    return type === "time" ? writeTime(cell) : String(cell);
  };
}

/** Writes a row's cells, each after its column's `lead`. */
export function rowWriter(
  columns: readonly { type: ColumnType; lead: string }[],
  spelling: Spelling,
): (row: Cell[]) => string {
  const writers = columns.map(({ type }) => cellWriter(type, spelling));
  return (row) => {
    let line = "";
    for (let index = 0; index < row.length; index++) line += columns[index].lead + writers[index](row[index]);
    return line;
  };
}
