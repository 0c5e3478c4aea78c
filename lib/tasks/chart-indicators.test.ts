import { expect, test } from "vitest";
import { toRows } from "#lib/market/candles.ts";
import { syntheticMarket } from "#lib/testing/markets.ts";
import { linesOf, warmUpOf } from "./chart-indicators.ts";

const candles = toRows(syntheticMarket(2000).candles);
const closes = candles.map(({ close }) => close);
const period = 14;
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const smoothed = (values, weight) => values.reduce((level, value) => level + weight * (value - level));
const changes = closes.slice(1).map((close, i) => close - closes[i]);
const [gain, loss] = [1, -1].map((sign) =>
  smoothed(
    changes.map((change) => Math.max(0, sign * change)),
    1 / period,
  ),
);
const trueRanges = candles
  .slice(1)
  .map(({ high, low }, i) => Math.max(high, closes[i]) - Math.min(low, closes[i]));
const middle = mean(closes.slice(-period));
const deviation = Math.sqrt(mean(closes.slice(-period).map((close) => (close - middle) ** 2)));

test.each([
  ["sma", [middle]],
  ["ema", [smoothed(closes, 2 / (period + 1))]],
  ["bollinger", [middle, middle + 2 * deviation, middle - 2 * deviation]],
  ["rsi", [(100 * gain) / (gain + loss)]],
  ["atr", [smoothed(trueRanges, 1 / period)]],
])("after its warm-up, %s is what its formula gives over the whole series", (name, expected) => {
  const lines = linesOf({ name, period }, candles.slice(-1 - warmUpOf([{ name, period }])));
  expect(lines.map((line, part) => line.at(-1) / expected[part])).toEqual(
    expected.map(() => expect.closeTo(1, 4)),
  );
  expect(lines[0][period - 2]).toBeNull();
});
