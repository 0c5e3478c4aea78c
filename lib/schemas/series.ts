import { z } from "zod";
import { UserError } from "#lib/errors.ts";
import { formatInterval, type Interval } from "#lib/market/interval.ts";
import type { EpochMs } from "#lib/market/time.ts";
import { Name } from "./fields.ts";

export const seriesKinds = ["candles", "trades", "headlines"] as const;
export type SeriesKind = (typeof seriesKinds)[number];

export interface Series {
  id: string;
  kind: SeriesKind;
  symbol: string;
  /** `file`, `resampled`, or a market such as `bybit spot BTCUSDT`. */
  source: string;
  /** 0 unless it holds candles. */
  interval: Interval;
  count: number;
  firstTime: EpochMs;
  lastTime: EpochMs;
  breaks: EpochMs[];
  revision: number;
  /** Like `revision`, but it stays put when rows are only added at the end. */
  rewrites: number;
  following: boolean;
  followError: string | null;
}

/** `5m` for candles, and otherwise the kind. */
export function contentOf({ kind, interval }: Series): string {
  return kind === "candles" ? formatInterval(interval) : kind;
}

/** `1 trade`, `2,500 headlines` */
export function countOfKind(count: number, kind: SeriesKind): string {
  return `${count.toLocaleString("en-US")} ${count === 1 ? kind.slice(0, -1) : kind}`;
}

export function checkKind(series: Series, needed: SeriesKind): Series {
  if (series.kind === needed) return series;
  throw new UserError("invalid", `${series.symbol} holds ${series.kind}. Choose a series of ${needed}.`);
}

export const SeriesChanges = z.object({
  symbol: Name.optional(),
  /** Whether the server keeps fetching new candles from the series' exchange. */
  following: z.boolean().optional(),
  /** The open times of the candles that follow a split or a roll. */
  breaks: z.array(z.number()).max(100_000).optional(),
});
export type SeriesChanges = z.infer<typeof SeriesChanges>;
