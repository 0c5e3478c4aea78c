import { expect, test } from "vitest";
import { argmaxOfRow } from "#lib/learning/matrix.ts";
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
