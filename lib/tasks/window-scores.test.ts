import { expect, test } from "vitest";
import { syntheticMarket } from "#lib/testing/markets.ts";
import { createWindowLearner } from "./window-learner.ts";
import { packWindows } from "./windows.ts";

const market = syntheticMarket(4000);
const { close } = market.candles;
const windows = (from, to) => Array.from({ length: to - from }, (_, i) => ({ market: 0, last: from + i }));
const valueOf = ({ last }) => 100 * Math.log(close[last] / close[last - 48]);
const settings = {
  task: "score",
  window: 48,
  features: "default",
  model: "default",
  strategy: "default",
  classCount: 1,
  mirror: [0],
};
const learnerWith = (changes) =>
  createWindowLearner([market], { ...settings, ...changes }, packWindows(windows(48, 2800)));

test("sixty scores that the queue asks for explain most of the variance of later ones", () => {
  const learner = learnerWith({});
  const labels = [];
  const round = () => learner.round({ labels, taken: [], batchSize: 10, seed: 1 });
  while (labels.length < 60) {
    for (const { window } of round().picks)
      labels.push({ ...window, classIndex: 0, weight: 1, value: valueOf(window) });
  }
  const { picks, model } = round();
  const later = windows(2900, 4000);
  const predicted = model.predict(packWindows(later));
  const squares = (guess) => later.reduce((sum, window, row) => sum + (valueOf(window) - guess(row)) ** 2, 0);
  expect(predicted.columns).toBe(1);
  expect(squares((row) => predicted.values[row])).toBeLessThan(0.15 * squares(() => 0));
  expect(picks[0].reason).toEqual({ kind: "disagreement" });
});

test.each([
  [{ model: "softmax" }, /softmax model predicts classes, not scores\. Choose from: default, /],
  [{ task: "regime", model: "linear" }, /linear model predicts scores, not classes/],
  [{ strategy: "margin" }, /margin strategy needs classes, not scores\. Choose from: default, random/],
  [{ model: "linear", modelSettings: { cost: 1 } }, /linear model named "cost"\. Choose from: penalty/],
  [{ model: "linear", modelSettings: { penalty: -1 } }, /penalty cannot be "-1"\. Give a number from 0/],
  [{ modelSettings: { penalty: 1 } }, /default model has no settings/],
])("refuses %j", (changes, message) => {
  expect(() => learnerWith(changes)).toThrow(message);
});
