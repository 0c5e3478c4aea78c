import type { Candle } from "./candles.ts";

/** A move over some candles, in the terms that a borderline event is judged by. */
export interface Move {
  /** From the first open to the furthest high or low, in price. Negative for a fall. */
  change: number;
  /** Null where the price started at or below zero. */
  share: number | null;
  /** In units of what is usual for that many candles. Null in a flat market. */
  volatilities: number | null;
  candles: number;
  /** How much of the move the last close has taken back. Null where there was no move. */
  recovered: number | null;
}

function changeOver(candles: readonly Candle[], first: number, last: number): number {
  const during = candles.slice(first, last + 1);
  const rise = Math.max(...during.map(({ high }) => high)) - candles[first].open;
  const fall = Math.min(...during.map(({ low }) => low)) - candles[first].open;
  return rise > -fall ? rise : fall;
}

/** `volatility` is one candle's usual change in price. The recovery runs to the last of `candles`. */
export function measureMove(
  candles: readonly Candle[],
  first: number,
  last: number,
  volatility: number,
): Move {
  const { open } = candles[first];
  const change = changeOver(candles, first, last);
  const length = last - first + 1;
  return {
    change,
    share: open > 0 ? change / open : null,
    volatilities: volatility > 0 ? Math.abs(change) / (volatility * Math.sqrt(length)) : null,
    candles: length,
    recovered: change === 0 ? null : (open + change - candles[candles.length - 1].close) / change,
  };
}

/**
 * The steepest run that had begun by the candle at `detected` and was not over more than `reach` candles before it.
 * Dividing by the cube root of its length lets a run grow while it stays steep, and stops it at a drift.
 */
export function steepestRun(
  candles: readonly Candle[],
  detected: number,
  reach: number,
): { first: number; last: number } {
  let best = { first: detected, last: detected, steepness: 0 };
  for (let first = 0; first <= detected; first++) {
    for (let last = Math.max(first, detected - reach); last < candles.length; last++) {
      const { open } = candles[first];
      const size = Math.max(candles[last].high - open, open - candles[last].low);
      const steepness = size / Math.cbrt(last - first + 1);
      if (steepness > best.steepness) best = { first, last, steepness };
    }
  }
  return { first: best.first, last: best.last };
}
