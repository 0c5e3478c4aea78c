import type { EpochMs } from "#lib/market/time.ts";

/** Candles that open from `from` up to but excluding `to`. */
export interface Range {
  from: EpochMs;
  to: EpochMs;
}

export interface Reply {
  status: number;
  headers: Headers;
  text: string;
  /** The text as JSON, or undefined if it is not. */
  body: unknown;
}

/** Rows of candles start with the open time, open, high, low, close and volume. `now` is the exchange's own clock. */
export interface Page<Row = (string | number)[]> {
  rows: Row[];
  now: EpochMs;
}

/** A reply that is worth asking for again, after at least `waitMs`. */
export interface Busy {
  reason: string;
  waitMs: number;
}

export interface Exchange {
  title: string;
  baseUrl: string;
  /** The first is the default. */
  categories: readonly string[];
  /** From our spelling of an interval to the exchange's. */
  intervals: Readonly<Record<string, string>>;
  /** Which end of a range a full page comes from. */
  pagesFrom: "oldest" | "newest";
  path(query: { symbol: string; category: string; interval: string; range: Range }): string;
  /** Throws a `UserError` for a refusal that asking again will not change. */
  read(reply: Reply): Page | Busy;
}

export const PAGE_SIZE = 1000;
