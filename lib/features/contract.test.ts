import { describe, expect, test } from "vitest";
import { rowOf } from "#lib/learning/matrix.ts";
import { fromRows, sliceCandles, toRows } from "#lib/market/candles.ts";
import { DAY } from "#lib/market/time.ts";
import { syntheticMarket } from "#lib/testing/markets.ts";
import { candle } from "./candle.ts";
import { featureSets } from "./registry.ts";
import { windowStatistics } from "./window-statistics.ts";

const market = syntheticMarket(3200);
const edited = (edit, from = 0) => ({
  ...market,
  candles: fromRows(toRows(market.candles).map((row, i) => (i < from ? row : { ...row, ...edit(row, i) }))),
});
const repriced = (price, from) =>
  edited(({ open, high, low, close }) => {
    const ends = [price(high), price(low)];
    return { open: price(open), high: Math.max(...ends), low: Math.min(...ends), close: price(close) };
  }, from);
const every = (step, end = 3200) => Int32Array.from({ length: Math.ceil(end / step) }, (_, i) => i * step);
const worstError = (actual, expected) =>
  expected.reduce((worst, value, i) => Math.max(worst, Math.abs(value - actual[i])), 0);

describe.each(featureSets)("the $name feature set", (set) => {
  const compute = (source, lasts = every(7), window = 48) => set.compute(source, lasts, window).values;

  test("names each column once", () => {
    expect(new Set(set.names(48)).size).toBe(set.compute(market, every(500), 48).columns);
  });

  test("ignores later candles, even ones below zero or behind a split", () => {
    const later = { ...repriced((price) => Math.sin(price), 2001), breaks: [market.candles.time[2001]] };
    const earlier = set.names(48).length * every(8, 2001).length;
    expect(compute(later, every(8)).slice(0, earlier)).toEqual(compute(market, every(8)).slice(0, earlier));
  });

  test.each([
    ["a flat market", repriced(() => 100)],
    ["a market that falls flat", repriced(() => 100, 500)],
    ["prices of zero", repriced(() => 0)],
    ["prices that cross zero", repriced((price) => price - 10_000)],
    ["no volume", edited(() => ({ volume: 0 }))],
    ["gaps", edited(({ time }, i) => ({ time: time + Math.floor(i / 7) * 3 * DAY }))],
  ])("is finite for %s, from the first candle on", (_, source) => {
    for (const window of [1, 8, 48, 512])
      expect(compute(source, every(31), window).every(Number.isFinite)).toBe(true);
  });

  test("does not depend on the price level", () => {
    expect(worstError(compute(repriced((price) => price * 1.234e-9)), compute(market))).toBeLessThan(1e-4);
  });

  test("sees no move in a split", () => {
    const split = { ...repriced((price) => price / 4, 1001), breaks: [market.candles.time[1001]] };
    expect(worstError(compute(split), compute(market))).toBeLessThan(1e-4);
  });

  test("gives a window the same values alone as among others, around a price below zero too", () => {
    const dipped = edited((_, i) => (i === 700 ? { low: -1 } : {}));
    const together = set.compute(dipped, every(50), 48);
    every(50).forEach((last, row) => {
      expect(worstError(compute(dipped, Int32Array.of(last)), rowOf(together, row))).toBeLessThan(1e-4);
    });
  });

  test("needs only its history, even where coarse ticks make prices tie", () => {
    const coarse = repriced((price) => 25 * Math.round(price / 25));
    const together = set.compute(coarse, every(1), 48);
    for (let last = 1200; last < 3200; last += 20) {
      const history = set.history(48);
      const cut = { ...coarse, candles: sliceCandles(coarse.candles, last - history) };
      expect(worstError(compute(cut, Int32Array.of(history)), rowOf(together, last))).toBeLessThan(1e-4);
    }
  });

  test.runIf("mirrorSigns" in set)("changes by its mirror signs when prices are flipped", () => {
    const signs = set.mirrorSigns(48);
    const expected = compute(market).map((value, i) => value * signs[i % signs.length]);
    expect(worstError(compute(repriced((price) => 1 / price)), expected)).toBeLessThan(1e-4);
  });
});

test("a jump over a weekend counts as a move, but hardly as volatility", () => {
  const jumped = repriced((price) => price * 1.03, 200);
  const overWeekend = {
    ...jumped,
    candles: {
      ...jumped.candles,
      time: jumped.candles.time.map((time, i) => time + (i < 200 ? 0 : 2 * DAY)),
    },
  };
  const read = (source, name) =>
    windowStatistics.compute(source, Int32Array.of(220), 48).values[windowStatistics.names(48).indexOf(name)];
  const added = (source, name) => read(source, name) - read(market, name);
  expect(added(overWeekend, "volatility_window")).toBeLessThan(added(jumped, "volatility_window") / 5);
  expect(added(overWeekend, "efficiency_window")).toBeCloseTo(added(jumped, "efficiency_window"), 5);
});

test("the candle set is the last candle's return, body, wicks and change in volume", () => {
  const candles = fromRows([
    { time: 0, open: 99, high: 101, low: 98, close: 100, volume: 200 },
    { time: DAY, open: 102, high: 110, low: 100, close: 105, volume: 300 },
  ]);
  const { values } = candle.compute({ candles, interval: DAY, breaks: [] }, Int32Array.of(1), 1);
  expect(worstError(values, [Math.log(1.05), 0.3, 0.5, 0.2, 0.5])).toBeLessThan(1e-6);
});
