import type { Interval } from "#lib/market/interval.ts";
import type { EpochMs } from "#lib/market/time.ts";

export interface Series {
  id: string;
  symbol: string;
  interval: Interval;
  count: number;
  firstTime: EpochMs;
  lastTime: EpochMs;
  breaks: EpochMs[];
  revision: number;
}
