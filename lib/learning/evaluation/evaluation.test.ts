import { expect, test } from "vitest";
import { randomIndex, seededRandom } from "../random.ts";
import { balancedAccuracyEstimate } from "./block-interval.ts";
import { balancedAccuracy, confusionMatrix, majorityBaseline, precision, recall } from "./confusion.ts";

test("scores agree with a table worked by hand", () => {
  const confusion = confusionMatrix([0, 0, 0, 0, 1, 1], [0, 0, 0, 2, 0, 1], 4);
  expect([0, 1, 2, 3].map((c) => recall(confusion, c))).toEqual([0.75, 0.5, null, null]);
  expect([0, 1, 2, 3].map((c) => precision(confusion, c))).toEqual([0.75, 1, 0, null]);
  expect(balancedAccuracy(confusion)).toBe(0.625);
  expect(majorityBaseline(confusion)).toBe(0.5);
});

test("a perfect score on ten labels still admits doubt", () => {
  const outcomes = Array.from({ length: 10 }, (_, i) => ({ actual: i % 2, predicted: i % 2, block: i }));
  const { value, low, high } = balancedAccuracyEstimate(outcomes, 2);
  expect([value, high]).toEqual([1, 1]);
  expect(low).toBeLessThan(0.8);
});

test("the interval holds the true accuracy when answers come in runs of copies", () => {
  const random = seededRandom(7);
  const trials = Array.from({ length: 150 }, () => {
    const outcomes = Array.from({ length: 30 }, (_, block) => {
      const actual = randomIndex(3, random);
      const predicted = random() < 0.7 ? actual : (actual + 1) % 3;
      return Array.from({ length: 4 }, () => ({ actual, predicted, block }));
    });
    return balancedAccuracyEstimate(outcomes.flat(), 3);
  });
  expect(trials.filter(({ low, high }) => low <= 0.7 && 0.7 <= high).length / 150).toBeGreaterThan(0.88);
});
