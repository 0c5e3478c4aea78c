import { expect, test } from "vitest";
import { fromRows } from "#lib/market/candles.ts";
import { HOUR } from "#lib/market/time.ts";
import { WorthRequest } from "#lib/schemas/lab.ts";
import { logOf, projectOn } from "#lib/testing/datasets.ts";
import { plantedRegime, syntheticMarket } from "#lib/testing/markets.ts";
import { Dataset } from "../dataset.ts";
import { backtest } from "./backtest.ts";
import { classWorth } from "./class-worth.ts";
import { stepReturns } from "./returns.ts";
import { worthOf } from "./worth.ts";

function marketOf(prices, breaks = []) {
  const rows = prices.map(([open, close], i) => ({
    time: i * HOUR,
    open,
    close,
    high: 999,
    low: -999,
    volume: 0,
  }));
  return { candles: fromRows(rows), interval: HOUR, breaks };
}

const near = (values) => values.map((value) => (Number.isNaN(value) ? NaN : expect.closeTo(value, 9)));

test("a signal earns from the next open, and nothing from a split", () => {
  const prices = [
    [1, 90],
    [100, 105],
    [110, 121],
    [60, 60],
    [66, 70],
  ];
  expect([...stepReturns(marketOf(prices, [3 * HOUR]))]).toEqual(near([0.1, 0.1, 0.1, NaN, NaN]));
  expect(stepReturns(marketOf(prices))[1]).toBeCloseTo(60 / 110 - 1);
});

test("a price at or below zero has no return", () => {
  expect([
    ...stepReturns(
      marketOf([
        [1, 1],
        [2, 2],
        [-1, 1],
        [4, 4],
        [5, 5],
      ]),
    ),
  ]).toEqual(near([NaN, NaN, 0.25, NaN, NaN]));
});

test("trades keep their quantity, and pay on the value traded each way", () => {
  const steps = Float64Array.of(0.1, 0.1, 0.5, 0.1, -0.5, 0.1);
  const { performance, equity } = backtest(Int8Array.of(1, 1, 0, -1, -1, 1), steps, 0.01);
  const [long, short, last] = [0.21 - 0.0221, 0.45 - 0.0155, 0.1 - 0.021];
  expect(equity[2]).toBeCloseTo(1 + long);
  expect(performance).toMatchObject({ trades: 3, winRate: 1, profitFactor: null, exposure: 5 / 6 });
  expect(performance.totalReturn).toBeCloseTo((1 + long) * (1 + short) * (1 + last) - 1);
  expect(performance.drawdown).toBeCloseTo(0.121);
});

test("the profit factor sets wins against losses, and ruin is final", () => {
  const mixed = backtest(Int8Array.of(1, -1, 1), Float64Array.of(0.3, 0.1, -0.05), 0).performance;
  expect([mixed.winRate, mixed.profitFactor]).toEqual(near([1 / 3, 0.3 / (1.3 * 0.1 + 1.17 * 0.05)]));
  const ruined = backtest(Int8Array.of(-1, -1, 1), Float64Array.of(1.5, -0.9, 1), 0);
  expect([...ruined.equity, ruined.performance.trades]).toEqual([0, 0, 0, 1]);
});

test("each class gets the returns that followed it, its run length and its switch rate", () => {
  const steps = Float64Array.of(0.1, 0.2, -0.1, 0, 0.3, 0.1);
  const { classes, all } = classWorth(Int8Array.of(0, 0, 1, 0, 0, 0), steps, { classCount: 3, horizon: 2 });
  expect(classes[0]).toMatchObject({ candles: 5, duration: 2.5, switchRate: 1 / 4 });
  expect(classes[0].forwardReturn).toEqual({ value: expect.closeTo((0.32 + 0.08 + 0.3 + 0.43) / 4) });
  expect(classes[1].volatility).toBeCloseTo(Math.sqrt(0.01 / 2));
  expect(classes[2]).toEqual({
    candles: 0,
    forwardReturn: null,
    volatility: null,
    duration: null,
    switchRate: null,
  });
  expect([all.duration, all.switchRate]).toEqual([2, 2 / 5]);
});

test("planted trends pay out of sample, from the fifth label on", () => {
  const market = syntheticMarket(6000);
  const project = projectOn([market]);
  const codeAt = (last) => project.classes.find(({ name }) => name === plantedRegime(last - 24).name).code;
  const answers = Array.from({ length: 40 }, (_, i) => ({
    last: 110 + 75 * i,
    classCode: codeAt(110 + 75 * i),
  }));
  const request = WorthRequest.parse({ seriesId: "0", positions: { 0: "long", 1: "short" } });
  const worth = worthOf(new Dataset(project, [market], logOf(market, answers)), request, () => {});
  expect(worth.from).toBe(market.candles.time[answers[4].last + 1]);
  expect(worth.classes[0].forwardReturn.low).toBeGreaterThan(0);
  expect(worth.classes[1].forwardReturn.high).toBeLessThan(0);
  expect(worth.classes[3].volatility).toBeGreaterThan(2 * worth.classes[2].volatility);
  const growth = market.candles.open.at(-1) / market.candles.open[answers[4].last + 2];
  expect(worth.buyAndHold.totalReturn).toBeCloseTo(growth - 1 - 0.0005 * (1 + growth), 9);
  expect(worth.equity.at(-1).strategy).toBeCloseTo(1 + worth.strategy.totalReturn);
  expect(worth.strategy.totalReturn).toBeGreaterThan(1);
  expect(() => worthOf(new Dataset(project, [market], []), request, () => {})).toThrow("five labels");
});
