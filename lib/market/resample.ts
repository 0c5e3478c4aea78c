import { allocateCandles, sliceCandles, type Candles } from "./candles.ts";
import { closeTime, periodStart, type Interval } from "./interval.ts";

/** Merges candles into the UTC periods of a longer interval. Periods with no candle are left out. */
export function resample(candles: Candles, interval: Interval): Candles {
  const merged = allocateCandles(candles.time.length);
  let row = -1;
  let periodEnd = -Infinity;
  for (let i = 0; i < candles.time.length; i++) {
    if (candles.time[i] >= periodEnd) {
      merged.time[++row] = periodStart(candles.time[i], interval);
      periodEnd = closeTime(merged.time[row], interval);
      merged.open[row] = candles.open[i];
      merged.high[row] = -Infinity;
      merged.low[row] = Infinity;
    }
    merged.high[row] = Math.max(merged.high[row], candles.high[i]);
    merged.low[row] = Math.min(merged.low[row], candles.low[i]);
    merged.close[row] = candles.close[i];
    merged.volume[row] += candles.volume[i];
  }
  return sliceCandles(merged, 0, row + 1);
}
