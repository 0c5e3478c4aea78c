import { DAY, toIso, type EpochMs } from "#lib/market/time.ts";
import type { Cell, ColumnType } from "../table.ts";

const MOST_REMEMBERED = 100_000;

/** Most columns repeat a few values, and spelling them is most of the cost of an export. */
export function remembering<Value>(spell: (value: Value) => string): (value: Value) => string {
  const known = new Map<Value, string>();
  return (value) => {
    if (known.size > MOST_REMEMBERED) known.clear();
    return known.getOrInsertComputed(value, spell);
  };
}

const dateOf = remembering((day: number) => toIso(day * DAY).slice(0, -13));
const clockOf = remembering((ms: number) => toIso(ms).slice(-13));

function timeText(time: EpochMs): string {
  const day = Math.floor(time / DAY);
  return dateOf(day) + clockOf((time - day * DAY) | 0);
}

/** A column as text formats hold it: times are spelt out, and the rest stays. */
export function withTimeTexts(cells: Cell[], type: ColumnType): Cell[] {
  return type === "time"
    ? cells.map((time) => (Number.isFinite(time) ? timeText(time as number) : null))
    : cells;
}
