import { expect, test } from "vitest";
import { averagePrecision } from "../evaluation/average-precision.ts";
import { labelsToReach, meanEstimate } from "./curves.ts";
import { savingOf } from "./saving.ts";

const curveOf = (scores) =>
  scores.map((score, step) => ({ labels: 10 * (step + 1), balancedAccuracy: score, accuracy: score }));
const plan = { batch: 10, hourlyRate: 360, secondsPerAnswer: 10 };

test("average precision matches scikit-learn, ties included", () => {
  const scores = Float32Array.of(0.9, 0.8, 0.8, 0.5, 0.5, 0.2, 0.1);
  expect(averagePrecision((row) => [0, 2, 3, 6].includes(row), scores)).toBeCloseTo(0.709524, 6);
});

test("the band matches scipy's t interval", () => {
  expect(meanEstimate([0.6, 0.7, 0.65, 0.8, 0.75])).toEqual({
    value: expect.closeTo(0.7),
    low: expect.closeTo(0.6018, 3),
    high: expect.closeTo(0.7982, 3),
  });
});

test("a level counts as reached only from where the curve stays there", () => {
  expect(labelsToReach(curveOf([0.5, 0.8, 0.6, 0.7, 0.9]), "balancedAccuracy", 0.7)).toBe(40);
  expect(labelsToReach(curveOf([0.5, 0.8, 0.6]), "balancedAccuracy", 0.7)).toBeNull();
});

test("a saving counts test answers too, and prices them", () => {
  const [quick, slow] = [curveOf([0.9, 0.9, 0.9, 0.9, 0.9]), curveOf([0.4, 0.5, 0.6, 0.7, 0.8])];
  expect(savingOf([quick, quick], [slow, slow], "balancedAccuracy", plan)).toMatchObject({
    shown: true,
    share: { value: 0.8 },
    answers: { value: 50 },
    worth: { value: 50 },
  });
});

test("no saving is shown when the seeds disagree about it", () => {
  const [quick, slow] = [curveOf([0.9, 0.9, 0.9]), curveOf([0.4, 0.6, 0.8])];
  expect(savingOf([quick, quick, slow], [slow, slow, quick], "balancedAccuracy", plan).shown).toBe(false);
});
