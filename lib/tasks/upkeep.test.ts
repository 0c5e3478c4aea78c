import { expect, test } from "vitest";
import { windowStatistics } from "#lib/features/window-statistics.ts";
import { outlookOf } from "#lib/learning/evaluation/stopping.ts";
import { sliceCandles } from "#lib/market/candles.ts";
import { appendRows } from "#lib/market/rows.ts";
import { DAY } from "#lib/market/time.ts";
import { logOf, projectOn } from "#lib/testing/datasets.ts";
import { stationaryMarket, syntheticMarket } from "#lib/testing/markets.ts";
import { budgetOf } from "./budget.ts";
import { checkpointsOf } from "./checkpoints.ts";
import { Dataset } from "./dataset.ts";
import { consistencyOf, doubtfulSamples } from "./doubts.ts";
import { driftOf } from "./drift.ts";
import { rolledCut, spreadWindows } from "./frame.ts";
import { splitOf } from "./label-log.ts";
import { narrowPool } from "./narrow-pool.ts";

const market = syntheticMarket(5047);
const { time } = market.candles;
const project = projectOn([market]);
const withSettings = (settings) => ({ ...project, settings: { ...project.settings, ...settings } });

test("appending leaves the candles from before as they were", () => {
  const first = appendRows(sliceCandles(market.candles, 10, 100), sliceCandles(market.candles, 100, 101));
  const second = appendRows(first, sliceCandles(market.candles, 101, 103));
  expect([first, second]).toEqual([
    sliceCandles(market.candles, 10, 101),
    sliceCandles(market.candles, 10, 103),
  ]);
  expect(second.time.buffer).toBe(first.time.buffer);
});

test("the cut rolls only once the hold-out has passed 40%", () => {
  expect(rolledCut([market], 48, time[47 + 3010])).toBeUndefined();
  expect(rolledCut([market], 48, time[47 + 2990])).toBe(time[47 + 3500]);
});

test("a test label trains once the cut has passed it, but not the models from before", () => {
  const answers = [3600, 3990, 4020, 4100].map((last) => ({ last, role: "test", classCode: 0 }));
  const log = logOf(market, [
    ...answers,
    ...Array.from({ length: 11 }, (_, i) => ({ last: 100 + i, classCode: 1 })),
  ]);
  const rolled = {
    ...project,
    cut: time[4000],
    cutMoves: [{ logPosition: 15, previous: project.cut, cut: time[4000] }],
  };
  expect(log.slice(0, 4).map((entry) => splitOf(entry, rolled))).toEqual([
    "train",
    "train",
    "purged",
    "test",
  ]);
  expect(checkpointsOf(new Dataset(rolled, [market], log)).map(({ labels, cut }) => [labels, cut])).toEqual([
    [10, project.cut],
    [13, time[4000]],
  ]);
});

test("with a half-life old labels fade, and old stretches leave the pool", () => {
  const log = logOf(
    market,
    [100, 340, 580].map((last) => ({ last, classCode: 0 })),
  );
  const dataset = new Dataset(withSettings({ halfLifeDays: 10 }), [market], log);
  expect(dataset.labelledWindows(dataset.labels()).map(({ weight }) => weight)).toEqual([0.25, 0.5, 1]);
  const { last } = narrowPool(dataset, spreadWindows(dataset.frame.train), undefined);
  expect(last.filter((index) => index > 2500).length / last.length).toBeGreaterThan(0.7);
});

test("a budget in money is spent at the real pace", () => {
  const { settings } = withSettings({ budget: 100, budgetUnit: "money", hourlyRate: 360 });
  expect(budgetOf(settings, { answers: 50, secondsSpent: 400, secondsPerAnswer: 5 })).toEqual({
    spent: 40,
    cost: 40,
    answersLeft: 120,
  });
});

test("a model that says one thing has not settled", () => {
  expect(outlookOf([0, 1, 1, 1], [0, 1, 1, 2])).toMatchObject({ changed: 0.25, settled: false });
  expect([outlookOf([0, 1], [0, 1]).settled, outlookOf([1, 1], [1, 1]).settled]).toEqual([true, false]);
});

test("each doubt finds its labels, and the model never picks a test label", () => {
  const now = project.classes[0].definedAt + 100 * DAY;
  const log = logOf(market, [
    { last: 100, classCode: 0, labelledAt: now },
    { last: 200, classCode: 0, labelledAt: now - 95 * DAY },
    { last: 300, classCode: 0, labelledAt: now - 101 * DAY },
    { last: 400, kind: "unsure", labelledAt: now },
    { last: 4500, role: "test", classCode: 0, labelledAt: now },
  ]);
  const doubts = { "sample 100": 0.2, "sample 200": 0.7, "sample 300": -0.5, "sample 4500": 0.9 };
  expect(doubtfulSamples(new Dataset(project, [market], log), (id) => doubts[id], now)).toEqual({
    "likely-wrong": ["sample 200", "sample 100"],
    unsure: ["sample 400"],
    redefined: ["sample 300"],
    stale: ["sample 200", "sample 300"],
  });
});

test("repeats measure consistency and change no label", () => {
  const log = logOf(market, [
    { last: 100, classCode: 0 },
    { last: 200, classCode: 1 },
    { last: 100, classCode: 0, source: "repeat" },
    { last: 200, classCode: 2, source: "repeat" },
  ]);
  const dataset = new Dataset(project, [market], log);
  expect(consistencyOf(dataset)).toEqual({ repeats: 2, agreed: 1 });
  expect(dataset.labels().map(({ classCode }) => classCode)).toEqual([0, 1]);
});

test.each([1, 2, 3])(
  "the drift alarm is quiet on stationary market %i, and sounds where a change was planted",
  (seed) => {
    const alarms = (scale) =>
      driftOf(stationaryMarket(20_000, seed, { from: 17_000, scale, momentum: 0 }), windowStatistics, 48, {
        first: 0,
        last: 14_000,
      })
        .blocks.filter(({ alarm }) => alarm)
        .map(({ last }) => last);
    expect(alarms(1)).toEqual([]);
    expect(alarms(2).length).toBeGreaterThanOrEqual(4);
    expect(alarms(2)[0]).toBeGreaterThan(16_000);
  },
);

test("a note does not make an old label fresh, but answering again does", () => {
  const [old] = logOf(market, [{ last: 100, classCode: 0 }]).map((entry) => ({ ...entry, labelledAt: 0 }));
  const staleAfter = (changes) => {
    const log = [old, { ...old, position: 2, labelledAt: 100 * DAY, ...changes }];
    return doubtfulSamples(new Dataset(project, [market], log), () => 0, 101 * DAY).stale;
  };
  expect([staleAfter({ note: "checked" }), staleAfter({ source: "second-look" })]).toEqual([
    [old.sample.id],
    [],
  ]);
});
