import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Bursts } from "#lib/market/bursts.ts";
import { concatRows, sliceRows } from "#lib/market/rows.ts";
import { countClosed } from "#lib/market/source.ts";
import { countBefore } from "#lib/market/time.ts";
import { syntheticTrades } from "#lib/testing/trades.ts";
import { burstFacts } from "./burst-facts.ts";
import { orderFlowFeatures } from "./order-flow.ts";
import { stretchBefore, toxicity } from "./stretch.ts";

const { trades } = syntheticTrades(3000);
const featuresOf = (bursts, count = bursts.starts.length) =>
  orderFlowFeatures.compute(
    bursts,
    new Int32Array(count).map((_, row) => row),
    1,
  ).values;
const usual = featuresOf(new Bursts(trades));
const worstError = (actual, expected) => Math.max(...expected.map((value, i) => Math.abs(value - actual[i])));

test("what happens from any moment on changes no burst known by then, nor its features", async () => {
  await fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 200, max: 1400 }), fc.nat(2000), (seed, row, wait) => {
      const tape = syntheticTrades(1500, seed).trades;
      const moment = tape.time[row] + wait;
      const future = syntheticTrades(300, seed + 1).trades;
      const time = future.time.map((at) => at - future.time[0] + moment);
      const changed = concatRows([sliceRows(tape, 0, countBefore(tape.time, moment)), { ...future, time }]);
      const [one, other] = [tape, changed].map((each) => {
        const bursts = new Bursts(each);
        const known = countClosed(bursts, moment);
        return [bursts.starts.slice(0, known), bursts.closes.slice(0, known), featuresOf(bursts, known)];
      });
      expect(one[0].length).toBeGreaterThan(0);
      expect(other).toEqual(one);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("the units of price and size do not matter", () => {
  const price = trades.price.map((each) => each * 2 ** -30);
  const size = trades.size.map((each) => each * 2 ** 20);
  expect(worstError(featuresOf(new Bursts({ ...trades, price, size })), usual)).toBeLessThan(1e-5);
});

test("flipping the prices and the sides changes only the side", () => {
  const flipped = {
    ...trades,
    price: trades.price.map((each) => 1 / each),
    side: trades.side.map((each) => -each),
  };
  const signs = orderFlowFeatures.mirrorSigns!(1);
  const expected = usual.map((value, i) => value * signs[i % signs.length]);
  expect(worstError(featuresOf(new Bursts(flipped)), expected)).toBeLessThan(0.01);
});

test.each([
  ["one price", { price: trades.price.map(() => 5) }],
  ["one time", { time: trades.time.map(() => 1e12) }],
  ["one side", { side: trades.side.map(() => 1) }],
])("every feature is finite on a tape with %s", (_, changes) => {
  const values = featuresOf(new Bursts({ ...trades, ...changes }));
  expect([values.length > 0, values.every(Number.isFinite)]).toEqual([true, true]);
});

const worked = {
  time: Float64Array.of(0, 100, 400, 400, 400, 450),
  price: Float64Array.of(101, 100, 101, 101, 103, 102),
  size: Float64Array.of(1, 3, 2, 1, 4, 1),
  side: Int8Array.of(1, -1, 1, 1, 1, 1),
};

test("a worked burst, and the trades before it", () => {
  expect(burstFacts(worked, { first: 2, last: 5 })).toEqual({
    side: 1,
    trades: 4,
    orders: 2,
    volume: 8,
    largest: 4,
    averagePrice: 817 / 8,
    durationMs: 50,
    levels: 2,
    impact: expect.closeTo(0.02),
  });
  expect(stretchBefore(worked, 2, 20)).toMatchObject({
    count: 2,
    meanSize: 2,
    imbalance: -0.5,
    meanGapMs: 200,
  });
});

test("toxicity splits a trade between buckets", () => {
  // Latest first, buckets of 3 hold +3, +3, +2 -1 and -2 +1.
  expect(toxicity(worked, 5, 3, 4)).toBeCloseTo((3 + 3 + 1 + 1) / 12);
  expect(toxicity(worked, 5, 3, 2)).toBe(1);
});
