import type { Market } from "#lib/market/candles.ts";
import { countBefore } from "#lib/market/time.ts";

/**
 * What acting on each candle earns in one step: the return from the next candle's open to the open after it.
 * The jump at a split or a roll is left out. It is NaN where the series ends, or a price is at or below zero.
 */
export function stepReturns({ candles: { time, open, close }, breaks }: Market): Float64Array {
  const jumps = new Set(breaks.map((at) => countBefore(time, at)));
  return time.map((_, signal) => {
    const entry = open[signal + 1];
    const exit = jumps.has(signal + 2) ? close[signal + 1] : open[signal + 2];
    return entry > 0 && exit > 0 ? exit / entry - 1 : NaN;
  });
}
