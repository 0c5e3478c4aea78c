import type { Interval } from "./interval.ts";
import type { EpochMs } from "./time.ts";

export const candleFields = ["time", "open", "high", "low", "close", "volume"] as const;
export type CandleField = (typeof candleFields)[number];

export type Candle = Record<CandleField, number>;

/** Columns of equal length, strictly ascending in time. Absent volume is zero. */
export type Candles = Record<CandleField, Float64Array>;

/** A series as the pure layers see it. */
export interface Market {
  candles: Candles;
  interval: Interval;
  /** Candles whose jump from the previous close is a split or a contract roll, not a price move. */
  breaks: readonly EpochMs[];
}

export function mapFields<T>(make: (field: CandleField) => T): Record<CandleField, T> {
  return {
    time: make("time"),
    open: make("open"),
    high: make("high"),
    low: make("low"),
    close: make("close"),
    volume: make("volume"),
  };
}

export function allocateCandles(count: number): Candles {
  return mapFields(() => new Float64Array(count));
}

export function candleAt(candles: Candles, index: number): Candle {
  return mapFields((field) => candles[field][index]);
}

/** A view of the candles from `start` up to but excluding `end`; nothing is copied. */
export function sliceCandles(candles: Candles, start: number, end?: number): Candles {
  return mapFields((field) => candles[field].subarray(start, end));
}

export function fromRows(rows: readonly Candle[]): Candles {
  return mapFields((field) => Float64Array.from(rows, (row) => row[field]));
}

export function toRows(candles: Candles): Candle[] {
  return Array.from(candles.time, (_, index) => candleAt(candles, index));
}
