import { z } from "zod";
import { formatInterval, parseInterval, type Interval } from "#lib/market/interval.ts";
import { DAY, toIso, type EpochMs } from "#lib/market/time.ts";
import type { Series } from "#lib/schemas/series.ts";
import { countOf } from "../problems.ts";
import { needsOrder, splitClock, textTimeReader } from "../table/time-text.ts";
import { binance } from "./binance.ts";
import { bybit } from "./bybit.ts";

export const exchanges = { bybit, binance };
export type ExchangeName = keyof typeof exchanges;
export const exchangeNames = Object.keys(exchanges) as ExchangeName[];

/** A date or time in UTC, or NaN. `01/02/2024` is not guessed at. */
export function parseMoment(text: string): EpochMs {
  if (needsOrder(splitClock(text).date)) return NaN;
  const written = textTimeReader("day-first")(text);
  return written && !written.zone ? written.ms : NaN;
}

const Moment = z
  .string()
  .trim()
  .refine((text) => parseMoment(text) >= 0, "use a date such as 2024-01-31 or 2024-01-31T09:30");

const MarketSymbol = z
  .string()
  .transform((text) => text.replaceAll(/[\s/]/g, "").toUpperCase())
  .pipe(z.string().regex(/^[\p{L}\d_.-]{2,40}$/u, "use the exchange's symbol, such as BTCUSDT"));

/** What to fetch. It has no base URL: that is the operator's to set. */
export const FetchRequest = z
  .strictObject({
    exchange: z.string().toLowerCase().pipe(z.enum(exchangeNames)),
    symbol: MarketSymbol,
    category: z.string().toLowerCase().default("spot"),
    interval: z.string().transform((text) => {
      const interval = parseInterval(text);
      return interval ? formatInterval(interval) : text;
    }),
    from: Moment,
    to: Moment.optional(),
  })
  .superRefine(({ exchange, category, interval, from, to }, context) => {
    const { title, categories, intervals } = exchanges[exchange];
    const refuse = (field: string, message: string) =>
      context.addIssue({ code: "custom", path: [field], message });
    if (!categories.includes(category)) refuse("category", `${title} has ${categories.join(", ")}`);
    if (!Object.hasOwn(intervals, interval))
      refuse("interval", `${title} has ${Object.keys(intervals).join(", ")}`);
    if (parseMoment(from) >= (to ? parseMoment(to) : Date.now())) {
      refuse("from", `it must come before ${to ?? "now"}`);
    }
  });
export type FetchRequest = z.infer<typeof FetchRequest>;

/** What fetches more of a stored series from its own market. Undefined if it came from a file. */
export function topUpRequest(
  { source, interval }: { source: string; interval: Interval },
  from: EpochMs,
): FetchRequest | undefined {
  const [exchange, category, symbol] = source.split(" ");
  return FetchRequest.safeParse({
    exchange,
    category,
    symbol,
    interval: formatInterval(interval),
    from: toIso(from).slice(0, 10),
  }).data;
}

const LONGEST_COLLECTION = DAY;

/** What trades to collect. Without a duration, only the latest are taken. */
export const CollectRequest = z.strictObject({
  exchange: z.string().toLowerCase().pipe(z.literal("bybit", "only Bybit's trades can be collected")),
  symbol: MarketSymbol,
  category: z
    .string()
    .toLowerCase()
    .refine((name) => bybit.categories.includes(name), `Bybit has ${bybit.categories.join(", ")}`)
    .default("spot"),
  duration: z
    .string()
    .refine(
      (text) => (parseInterval(text) ?? Infinity) <= LONGEST_COLLECTION,
      "use a time such as 30s or 8h, up to 1d",
    )
    .optional(),
});
export type CollectRequest = z.infer<typeof CollectRequest>;

/** What collects more of a stored series of trades. Undefined if it came from a file. */
export function collectMoreRequest({ source, kind }: Series): CollectRequest | undefined {
  const [exchange, category, symbol] = source.split(" ");
  return kind === "trades" ? CollectRequest.safeParse({ exchange, category, symbol }).data : undefined;
}

export function describeGaps(gaps: number): string {
  if (gaps === 0) return "";
  return `Trades came faster than Bybit lists them, so some may be missing in ${countOf(gaps, "place")}.`;
}
