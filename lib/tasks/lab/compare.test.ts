import { expect, test } from "vitest";
import { createMatrix } from "#lib/learning/matrix.ts";
import { seededRandom } from "#lib/learning/random.ts";
import { ComparisonRequest } from "#lib/schemas/lab.ts";
import { projectOn } from "#lib/testing/datasets.ts";
import { compareOnWalk } from "#lib/testing/edges.ts";
import { randomWalk } from "#lib/testing/markets.ts";
import { Dataset } from "../dataset.ts";
import { compareModels } from "./compare.ts";
import { walkForwardFolds } from "./folds.ts";
import { chosenForecasts, runNested, shuffleAnswers } from "./nested.ts";
import { verdictOf } from "./verdict.ts";
import { calibrationOf, classYardstick, scoreYardstick } from "./yardsticks.ts";

const labels = Array.from({ length: 400 }, (_, last) => ({
  market: 0,
  last,
  start: last - 9,
  end: last,
  knownAt: last + 6,
  classIndex: last % 2,
  value: last % 2,
  weight: 1,
}));
const anchored = walkForwardFolds(labels, { folds: 2, scheme: "anchored" });

const answering = (outputsOf) => () => ({
  predict: ({ last }) => {
    const rows = Array.from(last, outputsOf);
    return { ...createMatrix(rows.length, rows[0].length), values: Float32Array.from(rows.flat()) };
  },
});
const rightWhen = (isRight) =>
  answering((last) => ((last % 2 === 0) === isRight(last) ? [0.8, 0.2] : [0.2, 0.8]));

test("a fold learns only from answers known before its first test candle", () => {
  const extent = (some) => [some[0].last, some.at(-1).last];
  expect(anchored.map(({ test: tested }) => extent(tested))).toEqual([
    [100, 199],
    [200, 299],
    [300, 399],
  ]);
  expect(anchored.map(({ training }) => extent(training))).toEqual([
    [0, 85],
    [0, 185],
    [0, 285],
  ]);
  expect(anchored[2].purged).toBe(14);
  expect(extent(walkForwardFolds(labels, { folds: 2, scheme: "rolling" })[2].training)).toEqual([100, 285]);
  expect(() => walkForwardFolds(labels.slice(0, 19), { folds: 2, scheme: "rolling" })).toThrow("at least 20");
});

test("a fold's own results never choose its model", () => {
  const yardstick = classYardstick(2);
  const run = runNested(
    anchored,
    [rightWhen((last) => last >= 200), rightWhen((last) => last < 200)],
    yardstick,
  );
  expect([run.chosen, run.favourite]).toEqual([[1, 1], 0]);
  expect(yardstick.measure(chosenForecasts(run))).toBe(0);
  expect(calibrationOf(run.forecasts[0].flat()).gap).toBeCloseTo(0.2);
});

test("scores are chosen by least error, and set against the training mean", () => {
  const run = runNested(
    anchored,
    [answering(() => [3]), answering((last) => [(last % 2) + 0.1])],
    scoreYardstick,
  );
  const forecasts = chosenForecasts(run);
  expect(run.chosen).toEqual([1, 1]);
  expect(scoreYardstick.baseline(forecasts)).toBeCloseTo(0.5);
  expect(Object.values(scoreYardstick.estimate(forecasts))).toEqual(Array(3).fill(expect.closeTo(0.1)));
});

test("shuffling moves the answers and keeps the windows", () => {
  const numbered = labels.map((label) => ({ ...label, value: label.last }));
  const shuffled = shuffleAnswers(numbered, seededRandom(1));
  expect(shuffled.map(({ last }) => last)).toEqual(labels.map(({ last }) => last));
  expect(new Set(shuffled.map(({ value }) => value)).size).toBe(400);
  expect(shuffled.filter(({ value, last }) => value === last).length).toBeLessThan(60);
});

test("an edge needs history, must survive its shuffles, and needs more after many tries", () => {
  const evidence = {
    value: 0.6,
    low: 0.52,
    high: 0.68,
    baseline: 0.5,
    direction: 1,
    blocks: 30,
    comparisons: 1,
  };
  const changes = [
    {},
    { low: 0.5 },
    { direction: -1 },
    { blocks: 7 },
    { comparisons: 5 },
    { shuffledP: 0.1 },
  ];
  expect(changes.map((change) => verdictOf({ ...evidence, ...change }))).toEqual([
    "edge",
    "no edge",
    "no edge",
    "too short",
    "too many tries",
    "shuffles match",
  ]);
});

test("it finds planted momentum, and hardly ever an edge in a random walk", { timeout: 120_000 }, () => {
  const edges = (lean) =>
    Array.from({ length: 10 }, (_, seed) => compareOnWalk({ candles: 3000, seed, lean }, ["default"])).filter(
      ({ verdict }) => verdict === "edge",
    ).length;
  expect(edges(0)).toBeLessThanOrEqual(1);
  expect(edges(0.6)).toBeGreaterThanOrEqual(8);
});

test("no shuffle matches a strong edge", { timeout: 60_000 }, () => {
  const { shuffled, nested } = compareOnWalk({ candles: 2000, seed: 1, lean: 0.9 }, ["softmax"], {
    shuffles: 19,
    folds: 2,
  });
  expect(shuffled.p).toBe(0.05);
  expect(Math.max(...shuffled.values)).toBeLessThan(nested.value);
});

test("the hold-out is never read, and only different tries are counted", () => {
  const markets = [randomWalk(2000, 1)];
  const project = projectOn(markets);
  const changed = [structuredClone(markets[0])];
  changed[0].candles.close.fill(1, changed[0].candles.time.indexOf(project.cut));
  const request = ComparisonRequest.parse({
    answers: { kind: "forward-return" },
    variants: [{ model: "softmax" }],
  });
  const result = compareModels(new Dataset(project, markets, []), request);
  expect(compareModels(new Dataset(project, changed, []), request, [result.request])).toEqual(result);
  const other = { ...request, variants: [{ model: "softmax" }, { model: "softmax", features: "candle" }] };
  const { tried } = compareModels(new Dataset(project, markets, []), other, [result.request]);
  expect(tried).toEqual({ comparisons: 2, variants: 2 });
});
