import { expect, test } from "vitest";
import { argmaxOfRow } from "#lib/learning/matrix.ts";
import { mapFields } from "#lib/market/candles.ts";
import { plantedRegime, syntheticMarket } from "#lib/testing/markets.ts";
import { createWindowLearner, fitWindowModel } from "./window-learner.ts";
import { packWindows } from "./windows.ts";

const names = ["trending up", "trending down", "ranging", "volatile"];
const markets = [syntheticMarket(6000)];
const settings = {
  task: "regime",
  window: 48,
  features: "default",
  model: "default",
  strategy: "default",
  classCount: 4,
  mirror: [1, 0, 2, 3],
};
const windowsBetween = (from, to) =>
  Array.from({ length: to - from }, (_, i) => ({ market: 0, last: from + i }));
const answer = (window) => ({
  ...window,
  classIndex: names.indexOf(plantedRegime(window.last - 24).name),
  weight: 1,
});
const pool = packWindows(windowsBetween(47, 4000));
const later = windowsBetween(4100, 6000);

function labelFor(rounds) {
  const learner = createWindowLearner(markets, settings, pool);
  const labels = [];
  for (let round = 0; round < rounds; round++) {
    const { picks } = learner.round({ labels, taken: [], batchSize: 10, seed: 1 });
    labels.push(...picks.map(({ window }) => answer(window)));
  }
  return { learner, labels };
}

test("sixty labels recover the planted regimes on later candles", () => {
  const chances = fitWindowModel(markets, settings, labelFor(6).labels, pool, 1).predict(packWindows(later));
  const right = later.filter((window, row) => argmaxOfRow(chances, row) === answer(window).classIndex);
  expect(right.length / later.length).toBeGreaterThan(0.8);
});

test("a round's model is the one fitted on the same labels, in any order", () => {
  const { learner, labels } = labelFor(3);
  const { model } = learner.round({ labels, taken: [], batchSize: 10, seed: 7 });
  const fitted = fitWindowModel(markets, settings, labels.toReversed(), pool, 7);
  expect(model.predict(packWindows(later))).toEqual(fitted.predict(packWindows(later)));
});

test.each([
  ["no labels", [], pool],
  ["one class", windowsBetween(100, 103).map(answer), pool],
  ["no reference", windowsBetween(100, 400).map(answer), packWindows([])],
])("a model with %s gives probabilities", (_, labels, reference) => {
  const { values } = fitWindowModel(markets, settings, labels, reference, 1).predict(packWindows([later[0]]));
  expect(values.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 5);
});

test("with no labels, an event project leads with the sharpest falls and rises, each once", () => {
  const shocks = [
    { at: 900, size: 0.4 },
    { at: 2100, size: 2.5 },
    { at: 3300, size: 0.4 },
  ];
  const factorAt = (index) => shocks.reduce((factor, { at, size }) => factor * (index >= at ? size : 1), 1);
  const { candles } = markets[0];
  const shocked = mapFields((field) =>
    candles[field].map((value, i) => (field === "time" ? value : value * factorAt(i))),
  );
  const events = { ...settings, task: "event", classCount: 3, mirror: [0, 2, 1] };
  const learner = createWindowLearner(
    [{ ...markets[0], candles: shocked }],
    events,
    packWindows(windowsBetween(700, 4000)),
  );
  const shockIn = ({ last }) => shocks.findIndex(({ at }) => last >= at && last < at + 48);

  const { picks } = learner.round({ labels: [], taken: [], batchSize: 10, seed: 1 });
  expect(picks.slice(0, 3).map(({ window }) => shockIn(window))).toEqual([0, 1, 2]);

  const labels = picks.map(({ window }) => ({
    ...window,
    classIndex: [0, 1, 2, 1][shockIn(window) + 1],
    weight: 1,
  }));
  const later = learner.round({ labels, taken: [], batchSize: 1000, seed: 1 }).picks;
  expect(later).toHaveLength(1000);
  expect(later.filter(({ window }) => shockIn(window) >= 0)).toEqual([]);
});

test("predicts for several markets in any order", () => {
  const both = [markets[0], syntheticMarket(500, { seed: 2 })];
  const model = fitWindowModel(both, settings, labelFor(2).labels, pool, 1);
  const windows = [
    { market: 1, last: 400 },
    { market: 0, last: 5000 },
    { market: 0, last: 400 },
  ];
  const alone = windows.flatMap((window) => [...model.predict(packWindows([window])).values]);
  expect([...model.predict(packWindows(windows)).values]).toEqual(alone);
});
