import * as fc from "fast-check";
import { expect, test } from "vitest";
import { syntheticTrades } from "#lib/testing/trades.ts";
import { Bursts } from "./bursts.ts";
import { footprintOf } from "./footprint.ts";
import { concatRows, sliceRows } from "./rows.ts";
import { countBefore, MINUTE } from "./time.ts";
import { BUY, candlesOfTrades, SELL } from "./trades.ts";

const { trades, informedAt } = syntheticTrades(4000);
const listOf = (bursts) =>
  Array.from(bursts.starts, (start, row) => [bursts.keyOf(row), start, bursts.ends[row], bursts.closes[row]]);
const tapeOf = (rows) => ({
  time: Float64Array.from(rows, (row) => row[0]),
  side: Int8Array.from(rows, (row) => row[1]),
  size: Float64Array.from(rows, (row) => row[2]),
  price: Float64Array.from(rows, (row) => row[3] ?? 100),
});
const small = Array.from({ length: 60 }, (_, i) => [i, i % 2 ? SELL : BUY, 1]);

test("the other side or a pause ends a burst, and one that may still go on is left out", () => {
  const large = [
    [100, BUY, 5],
    [100, BUY, 5],
    [900, BUY, 5],
    [950, SELL, 30],
    [5000, SELL, 40],
    [5000, BUY, 50],
    [5000, SELL, 60],
  ];
  expect(listOf(new Bursts(tapeOf([...small, ...large])))).toEqual([
    ["100#0", 100, 900, 951],
    ["950#0", 950, 950, 1951],
    ["5000#0", 5000, 5000, 5001],
    ["5000#1", 5000, 5000, 5001],
  ]);
});

test("a run that never pauses is cut every ten seconds", () => {
  const steady = Array.from({ length: 50 }, (_, i) => [1000 + 500 * i, BUY, 1]);
  expect([...new Bursts(tapeOf([...small, ...steady])).ends]).toEqual([11_000, 21_500]);
});

test("most planted large orders are found", () => {
  const { starts, ends } = new Bursts(trades);
  const found = [...informedAt].filter((time) => starts[countBefore(ends, time)] <= time);
  expect(found.length / informedAt.size).toBeGreaterThan(0.75);
});

test("trades that arrive in parts give the same bursts, and each key finds its own", async () => {
  const whole = new Bursts(trades);
  await fc.assert(
    fc.property(fc.integer({ min: 1, max: 3999 }), (split) => {
      const grown = new Bursts(sliceRows(trades, 0, split));
      grown.append(sliceRows(trades, split));
      expect(listOf(grown)).toEqual(listOf(whole));
    }),
    { seed: 1, numRuns: 20 },
  );
  expect(listOf(whole).map(([key]) => whole.rowOf(key))).toEqual([...whole.starts.keys()]);
});

test("a burst that was asked about stays one when busier history is added before it", () => {
  const key = new Bursts(trades).keyOf(0);
  const busier = {
    ...trades,
    time: trades.time.map((time) => time - 1e9),
    size: trades.size.map((size) => 99 * size),
  };
  const longer = concatRows([busier, trades]);
  expect(new Bursts(longer).rowOf(key)).toBe(-1);
  const kept = new Bursts(longer, [key]);
  expect(kept.keyOf(kept.rowOf(key))).toBe(key);
});

test("candles take their open and close from the order of the trades, and skip empty periods", () => {
  const tape = tapeOf([
    [5, BUY, 1, 10],
    [5, BUY, 2, 12],
    [59_999, SELL, 3, 9],
    [59_999, BUY, 4, 11],
    [180_000, BUY, 5, 13],
  ]);
  expect(Object.values(candlesOfTrades(tape, MINUTE)).map((column) => [...column])).toEqual([
    [0, 180_000],
    [10, 13],
    [12, 13],
    [9, 13],
    [11, 13],
    [10, 5],
  ]);
});

test("a footprint has a level for each tick, and wider ones where those would be too many", () => {
  const tape = tapeOf([
    [1, BUY, 1, 5000.75],
    [2, SELL, 2, 5000],
    [3, BUY, 4, 5000.25],
    [3, BUY, 8, 5000.75],
  ]);
  expect(footprintOf(tape, { first: 2, last: 3 })).toEqual({
    decimals: 2,
    levels: [
      { price: 5000.75, bought: 9, sold: 0, inBurst: 8 },
      { price: 5000.5, bought: 0, sold: 0, inBurst: 0 },
      { price: 5000.25, bought: 4, sold: 0, inBurst: 4 },
      { price: 5000, bought: 0, sold: 2, inBurst: 0 },
    ],
  });
  const wide = footprintOf(
    tapeOf([
      [1, BUY, 1, 0.00001234],
      [2, SELL, 2, 0.00001433],
    ]),
    { first: 1, last: 1 },
  );
  expect([wide.decimals, wide.levels.length, wide.levels[0].price]).toEqual([8, 21, 0.0000143]);
});
