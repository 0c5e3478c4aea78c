import { allocateCandles, candleFields, type CandleField, type Candles } from "#lib/market/candles.ts";
import type { EpochMs } from "#lib/market/time.ts";
import { readAllRows, readRowsUpTo } from "./series-chunks.ts";

/** A whole series. Columns outside `fields` stay zero, and cost no memory until touched. */
export function readAllCandles(
  seriesId: string,
  fields: readonly CandleField[] = candleFields,
): Promise<Candles> {
  return readAllRows(seriesId, allocateCandles(0), fields);
}

/** The last `count` candles that open at or before `until`. */
export function readCandlesUpTo(seriesId: string, until: EpochMs, count: number): Promise<Candles> {
  return readRowsUpTo(seriesId, allocateCandles(0), until, count);
}
