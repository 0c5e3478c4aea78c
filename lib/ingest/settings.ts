import { z } from "zod";
import { parseInterval, type Interval } from "#lib/market/interval.ts";
import { seriesKinds, type SeriesKind } from "#lib/schemas/series.ts";

export const rolesOfKind = {
  candles: ["time", "clock", "open", "high", "low", "close", "adjusted", "volume", "symbol", "contract"],
  trades: ["time", "clock", "price", "size", "side", "maker", "id", "symbol"],
  headlines: ["text", "body", "time", "clock", "symbol", "source", "link"],
} as const satisfies Record<SeriesKind, string[]>;
export type ColumnRole = (typeof rolesOfKind)[SeriesKind][number];
const columnRoles = [...new Set(Object.values(rolesOfKind).flat())];

export const dateOrders = ["day-first", "month-first", "year-first"] as const;
export type DateOrder = (typeof dateOrders)[number];

const SymbolName = z.string().trim().min(1).max(200);

export const IntervalName = z
  .string()
  .refine((text) => parseInterval(text) !== undefined, "use an interval such as 5m, 4h, 1d, 1w or 1M");

/** For a name that `IntervalName` has passed. */
export function toInterval(name: string): Interval {
  return parseInterval(name) ?? NaN;
}

export function isTimeZone(name: string): boolean {
  try {
    return Boolean(Temporal.Now.zonedDateTimeISO(name));
  } catch {
    return false;
  }
}

/** `time=Date,close=5,volume=none` as pairs of a role and a column's name or number. */
export function parseColumns(text: string): [role: string, column: string][] {
  return text.split(",").map((pair) => {
    const [role, ...column] = pair.split("=");
    return [role.trim().toLowerCase(), column.join("=").trim()];
  });
}

export const yesOrNo = z.union([z.boolean(), z.stringbool()]);

/**
 * What an analyst may tell the reader; the rest is worked out from the file. Every field has a
 * spelling as text, so that a query string, a command line and the preview's form share the schema.
 */
export const ReadSettings = z
  .object({
    kind: z.enum(seriesKinds),
    symbol: SymbolName,
    timezone: z.string().trim().refine(isTimeZone, "use a zone such as America/New_York, UTC or +02:00"),
    stamps: z.enum(["open", "close"]),
    dateOrder: z.enum(dateOrders),
    /** The day of a file whose rows give only the time of day. */
    date: z.iso.date("use a day such as 2012-06-21"),
    decimal: z.enum(["point", "comma"]),
    interval: IntervalName,
    columns: z
      .string()
      .refine(
        (text) => parseColumns(text).every(([role, column]) => column && columnRoles.some((r) => r === role)),
        `use pairs such as time=Date,close=5 with the roles ${columnRoles.join(", ")}`,
      ),
    unadjusted: yesOrNo,
    keepJumps: yesOrNo,
    skipBadRows: yesOrNo,
  })
  .partial();
export type ReadSettings = z.infer<typeof ReadSettings>;
