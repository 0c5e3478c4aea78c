import { toRows, type Candle } from "#lib/market/candles.ts";
import type { Interval } from "#lib/market/interval.ts";
import type { Rows } from "#lib/market/rows.ts";
import { rowKindOf, type RowKindName } from "./kinds.ts";

/** What a page shows of one end of a series. */
export interface Glimpse {
  chart?: { candles: Candle[]; interval: Interval };
  table?: { header: string[]; rows: string[][] };
}

/** How many rows a glimpse is made from. */
export const GLIMPSED_ROWS = 4000;
const LISTED_ROWS = 8;

export function glimpseOf(name: RowKindName, rows: Rows, end: "first" | "last"): Glimpse {
  const kind = rowKindOf(name);
  const market = kind.chart?.(rows);
  const count = rows.time.length;
  const listed = Array.from({ length: Math.min(LISTED_ROWS, count) }, (_, row) =>
    kind.cellsOf(rows, end === "first" ? row : count - 1 - row),
  );
  return {
    chart: market && { candles: toRows(market.candles), interval: market.interval },
    table: { header: kind.header, rows: listed },
  };
}
