import { expect, test } from "vitest";
import { createRound } from "#lib/learning/round.ts";
import { runTrial } from "#lib/learning/simulation/trial.ts";
import { fromRows } from "#lib/market/candles.ts";
import { HOUR } from "#lib/market/time.ts";
import { plantedRegime, syntheticMarket } from "#lib/testing/markets.ts";
import { forwardReturnOracle, ownLabelsOracle, truthOracle } from "./oracles.ts";
import { createWindowLearner } from "./window-learner.ts";
import { simulateWindows, splitByTime, windowExperiment } from "./window-simulation.ts";
import { packWindows } from "./windows.ts";

const market = syntheticMarket(4000);
const times = [...market.candles.time];
const oracle = truthOracle(
  market,
  { times, labels: times.map((_, i) => plantedRegime(Math.max(0, i - 24)).name) },
  "regime",
);
const settings = {
  task: "regime",
  window: 48,
  features: "default",
  mirror: [0, 2, 1, 3],
  strategies: ["default", "random"],
  models: ["default"],
  budget: 45,
  batch: 10,
  seeds: 3,
  noise: 0,
  hourlyRate: 300,
  secondsPerAnswer: 10,
};

test("a simulation picks what the live queue would", () => {
  const experiment = windowExperiment([market], oracle, settings);
  const round = createRound(
    experiment.pool,
    experiment.modelNamed("default"),
    experiment.strategyNamed("default"),
  );
  let simulated;
  const watched = (input) => {
    simulated = input.labelled;
    return round(input);
  };
  Array.from(runTrial(experiment, watched, { ...settings, budget: 30 }, 4));

  const { training } = splitByTime([market], oracle, settings);
  const live = createWindowLearner(
    [market],
    { ...settings, model: "default", strategy: "default", classCount: 4 },
    packWindows(training),
  );
  const labels = [];
  while (labels.length < 30) {
    const { picks } = live.round({ labels, taken: [], batchSize: 10, seed: 4 });
    labels.push(...picks.map(({ window }) => oracle.labels[window.last]));
  }
  expect(labels.map(({ last }) => last).sort((a, b) => a - b)).toEqual(simulated);
});

test("the result is plain JSON, with curves between the majority class and the ceiling", () => {
  const progress = [];
  const result = simulateWindows([market], oracle, settings, (share) => progress.push(share));
  expect(JSON.parse(JSON.stringify(result))).toEqual(result);
  expect(progress).toEqual(Array.from({ length: 30 }, (_, step) => (step + 1) / 30));
  const { curve } = result.runs[0];
  expect(curve.map(({ labels }) => labels)).toEqual([10, 20, 30, 40, 45]);
  expect(result.majority.balancedAccuracy).toBe(0.25);
  expect(curve.at(-1).low).toBeGreaterThan(0.6);
  expect(result.everything[0].high).toBeGreaterThan(curve.at(-1).balancedAccuracy);
});

test("answers that are all wrong teach nothing", () => {
  const { runs } = simulateWindows([market], oracle, { ...settings, strategies: ["random"], noise: 1 });
  expect(runs[0].curve.at(-1).balancedAccuracy).toBeLessThan(0.25);
});

test("classes that cannot be learnt show no saving, and a note says why", () => {
  const labels = oracle.labels.map((label) => ({
    ...label,
    classIndex: Number(Math.sin(label.last ** 2) > 0),
  }));
  const result = simulateWindows([market], ownLabelsOracle(["a", "b"], labels, 0), {
    ...settings,
    mirror: undefined,
    level: 0.1,
  });
  expect(result.runs[0].saving.shown).toBe(false);
  expect(result.notes.join()).toMatch(/chosen by the learner.*no strategy can save/);
});

test("no training window or its look-ahead reaches a test window, in any market", () => {
  const markets = [market, syntheticMarket(1000, { interval: 4 * HOUR })];
  const { training, test: held } = splitByTime(markets, forwardReturnOracle(markets, 7, 0.005), settings);
  const timesAt = (labels, offset) =>
    labels.map((label) => markets[label.market].candles.time[label.last + offset]);
  expect(Math.max(...timesAt(training, 7))).toBe(Math.min(...timesAt(held, -47)) - HOUR);
  expect(new Set(held.map((label) => label.market)).size).toBe(2);
});

test("forward returns give buy, hold and sell, and nothing across a split", () => {
  const closes = [100, 102, 102.5, 100, 25, 26];
  const candles = fromRows(
    closes.map((close, time) => ({ time, open: close, high: close, low: close, close, volume: 0 })),
  );
  const { labels, classNames } = forwardReturnOracle([{ candles, interval: 1, breaks: [4] }], 1, 0.01);
  expect(labels.map(({ last, classIndex }) => `${last} ${classNames[classIndex]}`)).toEqual([
    "0 buy",
    "1 hold",
    "2 sell",
    "4 buy",
  ]);
});

test("a run of windows on one event is found once", () => {
  const labels = times.map((_, i) => (i % 500 >= 497 ? "Crash" : "None"));
  const events = {
    ...settings,
    task: "event",
    mirror: undefined,
    models: ["softmax"],
    strategies: ["random"],
    seeds: 1,
    budget: 5000,
    batch: 5000,
  };
  const { runs, metric } = simulateWindows([market], truthOracle(market, { times, labels }, "event"), events);
  expect(metric).toBe("averagePrecision");
  expect(runs[0].curve).toMatchObject([{ found: 5, averagePrecision: expect.any(Number) }]);
});
