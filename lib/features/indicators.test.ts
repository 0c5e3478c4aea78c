import { ADX, ATR, BollingerBands, CCI, EMA, MACD, RSI } from "trading-signals";
import { expect, test } from "vitest";
import { fromRows, toRows } from "#lib/market/candles.ts";
import { syntheticMarket } from "#lib/testing/markets.ts";
import { fits } from "./fits.ts";
import { indicators } from "./indicators.ts";
import { lastReturns } from "./last-returns.ts";
import { orderings } from "./orderings.ts";

const market = syntheticMarket(1500);
const rows = toRows(market.candles);
const read = (set, name, source = market) =>
  set.compute(source, Int32Array.of(1499), 48).values[set.names(48).indexOf(name)];

const logs = rows.map(({ high, low, close }) => ({
  high: Math.log(high),
  low: Math.log(low),
  close: Math.log(close),
}));
const closes = logs.map(({ close }) => close);
const after = (indicator, inputs) => inputs.map((input) => indicator.add(input)).at(-1);
const range = after(new ATR(14), logs);
const { lower, upper } = after(new BollingerBands(20, 2), closes);
const { macd, histogram } = after(new MACD(new EMA(12), new EMA(26), new EMA(9)), closes);

test.each([
  ["rsi_14", after(new RSI(14), closes)],
  ["rsi_window", after(new RSI(48), closes)],
  ["adx_14", after(new ADX(14), logs)],
  ["atr_percent_14", 100 * range],
  ["close_vs_ema_14", (closes[1499] - after(new EMA(14), closes)) / range],
  ["cci_20", after(new CCI(20), logs)],
  ["bollinger_percent_b_20", (100 * (closes[1499] - lower)) / (upper - lower)],
  ["macd", macd / range],
  ["macd_histogram", histogram / range],
])("%s agrees with the trading-signals library on log prices", (name, expected) => {
  expect(read(indicators, name) / expected).toBeCloseTo(1, 3);
});

test("a parabola fits a parabola, where a line does not", () => {
  const priced = (row, i) => {
    const price = Math.exp((i - 1475.5) ** 2 / 1e5);
    return { ...row, open: price, high: price, low: price, close: price };
  };
  const bowl = { ...market, candles: fromRows(rows.map(priced)) };
  expect(read(fits, "line_r2_window", bowl)).toBeCloseTo(0, 5);
  expect(read(fits, "quadratic_r2_window", bowl)).toBeCloseTo(1, 5);
  expect(read(fits, "quadratic_window", bowl)).toBeGreaterThan(0);
  expect(read(fits, "cubic_window", bowl)).toBeCloseTo(0, 5);
});

test("returns and orderings keep the proportions of the prices", () => {
  const [third, second, last] = closes.slice(-3);
  expect(read(lastReturns, "return_2") / read(lastReturns, "return_1")).toBeCloseTo(
    (second - third) / (last - second),
    3,
  );
  expect(read(orderings, "high_2_back") / read(orderings, "close_1_back")).toBeCloseTo(
    (logs[1497].high - last) / (second - last),
    3,
  );
});
