import type { Candle } from "#lib/market/candles.ts";

/** Enough decimals to tell the prices apart: a coin at 0.00001234 would otherwise be a flat line. */
export function priceDecimals(candles: readonly Candle[]): number {
  const high = candles.reduce((most, candle) => Math.max(most, candle.high), -Infinity);
  const low = candles.reduce((least, candle) => Math.min(least, candle.low), Infinity);
  const span = high - low || Math.abs(high) / 100 || 1;
  return Math.min(16, Math.max(2, 2 - Math.floor(Math.log10(span))));
}
