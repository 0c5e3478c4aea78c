import { sliceCandles, toRows, type Candle } from "#lib/market/candles.ts";
import type { Dataset } from "../dataset.ts";
import type { Window } from "../windows.ts";

export function candlesOf({ markets, project }: Dataset, { market, last }: Window): Candle[] {
  return toRows(sliceCandles(markets[market].candles, last - project.window + 1, last + 1));
}
