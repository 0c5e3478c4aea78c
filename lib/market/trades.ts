import { allocateCandles, type Candles } from "./candles.ts";
import { closeTime, periodStart, type Interval } from "./interval.ts";
import { DAY, HOUR, MINUTE, SECOND } from "./time.ts";

/** In time order. Trades that share a time stand in the order in which they happened. */
export type Trades = {
  time: Float64Array;
  price: Float64Array;
  size: Float64Array;
  /** The aggressor's: `BUY` or `SELL`. */
  side: Int8Array;
  /** 1 where the side comes from the tick rule. */
  inferred: Int8Array;
  /** The exchange's number for the trade, a hash of its id, or 0 where it has neither. */
  tradeId: Float64Array;
};

export const BUY = 1;
export const SELL = -1;

/** What the tape shows of trades. */
export type Prints = Pick<Trades, "time" | "price" | "size" | "side">;

export const noPrints: Prints = {
  time: new Float64Array(),
  price: new Float64Array(),
  size: new Float64Array(),
  side: new Int8Array(),
};

export const noTrades: Trades = { ...noPrints, inferred: new Int8Array(), tradeId: new Float64Array() };

/**
 * Gives each inferred trade the direction of the last change in price. Lee and Ready, 1991. Before the
 * first change it keeps the side that it has, or else counts as a buy.
 */
export function applyTickRule({ price, side, inferred }: Trades): void {
  let tick = 0;
  for (let i = 0; i < price.length; i++) {
    if (i > 0 && price[i] !== price[i - 1]) tick = price[i] > price[i - 1] ? BUY : SELL;
    if (inferred[i]) side[i] = tick || side[i] || BUY;
  }
}

/** Calls `visit` with each UTC period that has trades, and the indices from its first to after its last. */
export function forEachPeriod(
  time: Float64Array,
  interval: Interval,
  visit: (open: number, start: number, end: number) => void,
): void {
  for (let start = 0, end = 0; start < time.length; start = end) {
    const open = periodStart(time[start], interval);
    const close = closeTime(open, interval);
    while (end < time.length && time[end] < close) end++;
    visit(open, start, end);
  }
}

/** Periods with no trade are left out. */
export function candlesOfTrades({ time, price, size }: Prints, interval: Interval): Candles {
  let count = 0;
  forEachPeriod(time, interval, () => count++);
  const candles = allocateCandles(count);
  let row = 0;
  forEachPeriod(time, interval, (open, start, end) => {
    let [high, low, volume] = [-Infinity, Infinity, 0];
    for (let i = start; i < end; i++) {
      high = Math.max(high, price[i]);
      low = Math.min(low, price[i]);
      volume += size[i];
    }
    candles.time[row] = open;
    candles.open[row] = price[start];
    candles.high[row] = high;
    candles.low[row] = low;
    candles.close[row] = price[end - 1];
    candles.volume[row++] = volume;
  });
  return candles;
}

const chartIntervals = [SECOND, MINUTE].flatMap((unit) => [1, 5, 15, 30].map((count) => count * unit));

/** The shortest usual interval that shows these times in no more than `most` candles. */
export function fittingInterval(time: Float64Array, most: number): Interval {
  const span = time[time.length - 1] - time[0];
  return [...chartIntervals, HOUR, 4 * HOUR].find((interval) => span <= most * interval) ?? DAY;
}
