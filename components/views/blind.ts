import type { Candle } from "#lib/market/candles.ts";

/** The same shapes at a price level that says nothing: `reference` becomes 100. */
export function rebase(candles: readonly Candle[], reference: number): Candle[] {
  const moved = (price: number): number =>
    reference > 0 ? (100 * price) / reference : 100 + price - reference;
  return candles.map((candle) => ({
    ...candle,
    open: moved(candle.open),
    high: moved(candle.high),
    low: moved(candle.low),
    close: moved(candle.close),
  }));
}
