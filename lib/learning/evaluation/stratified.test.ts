import { expect, test } from "vitest";
import { scoreRareEvents } from "./stratified.ts";

const tally = (size, labelled, events) => ({ size, labelled, events });
const top = { flagged: tally(20, 10, 8), passed: tally(10, 5, 1), projectSize: 90 };

test("labels are weighted by what they stand for, as worked by hand", () => {
  const rest = { flagged: tally(0, 0, 0), passed: tally(200, 20, 1), projectSize: 400 };
  const { precision, recall, events } = scoreRareEvents([top, rest]);
  // 16 events are caught, and 2 + 10 missed. Unweighted, recall would be 8 of 10.
  expect(precision.value).toBeCloseTo(0.8);
  expect(recall.value).toBeCloseTo(16 / 28);
  expect(events.value).toBeCloseTo(3 * 18 + 2 * 10);
  // scipy.stats.beta(8.5, 2.5).ppf([0.025, 0.975]) is 0.497 and 0.956, for the ten without a label.
  expect(precision.low).toBeCloseTo((8 + 4.97) / 20, 1);
  expect(precision.high).toBeCloseTo((8 + 9.56) / 20, 1);
});

test("recall and the total are only bounds while a stratum is short of labels", () => {
  const { precision, recall, events } = scoreRareEvents([
    top,
    { flagged: tally(0, 0, 0), passed: tally(200, 3, 0), projectSize: 400 },
  ]);
  expect([precision.value, recall.value, events.value]).toEqual([0.8, null, null]);
  expect(recall.low).toBeLessThan(0.3);
  expect(events.high).toBeGreaterThan(150);
});

test("with every candidate labelled there is no doubt left", () => {
  const { recall } = scoreRareEvents([{ flagged: tally(4, 4, 3), passed: tally(3, 3, 1), projectSize: 7 }]);
  expect(recall).toEqual({ value: 0.75, low: 0.75, high: 0.75 });
});
