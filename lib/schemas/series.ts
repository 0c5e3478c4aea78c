import { z } from "zod";
import type { Interval } from "#lib/market/interval.ts";
import type { EpochMs } from "#lib/market/time.ts";
import { Name } from "./fields.ts";

export interface Series {
  id: string;
  symbol: string;
  /** `file`, `resampled`, or a market such as `bybit spot BTCUSDT`. */
  source: string;
  interval: Interval;
  count: number;
  firstTime: EpochMs;
  lastTime: EpochMs;
  breaks: EpochMs[];
  revision: number;
  /** Like `revision`, but it stays put when candles are only added at the end. */
  rewrites: number;
  following: boolean;
  followError: string | null;
}

export const SeriesChanges = z.object({
  symbol: Name.optional(),
  /** Whether the server keeps fetching new candles from the series' exchange. */
  following: z.boolean().optional(),
  /** The open times of the candles that follow a split or a roll. */
  breaks: z.array(z.number()).max(100_000).optional(),
});
export type SeriesChanges = z.infer<typeof SeriesChanges>;
