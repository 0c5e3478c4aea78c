import { expect, test } from "vitest";
import { cohenKappa, intervalDistances, krippendorffAlpha, nominalDistances } from "./coefficients.ts";

/** From a row of digits for each observer, with a dot where they gave none. */
function unitsOf(...observers) {
  return Array.from(observers[0], (_, unit) =>
    observers.flatMap((row) => (row[unit] === "." ? [] : row[unit] - 1)),
  );
}

function pairsOf(table) {
  return table.flatMap((row, a) => row.flatMap((count, b) => Array.from({ length: count }, () => [a, b])));
}

// Krippendorff, "Computing Krippendorff's Alpha-Reliability", 2011: four observers, twelve units.
const fourObservers = unitsOf("123321412...", "1233224125.3", ".3332342251.", "12332441251.");

test("alpha is the published one, for classes and for numbers", () => {
  expect(krippendorffAlpha(fourObservers, nominalDistances(5)).value).toBeCloseTo(0.743, 3);
  expect(krippendorffAlpha(fourObservers, intervalDistances([1, 2, 3, 4, 5])).value).toBeCloseTo(0.849, 3);
});

// Cohen, "A Coefficient of Agreement for Nominal Scales", 1960, table 2.
const twoJudges = pairsOf([
  [88, 14, 18],
  [10, 40, 10],
  [2, 6, 12],
]);

test("kappa is the published one, and its interval is near the large-sample one", () => {
  const { value, low, high } = cohenKappa(twoJudges, nominalDistances(3));
  expect(value).toBeCloseTo(0.492, 3);
  // Its standard error by Fleiss, Cohen and Everitt's formula is 0.051.
  expect(Math.abs(low - (0.492 - 1.96 * 0.051))).toBeLessThan(0.02);
  expect(Math.abs(high - (0.492 + 1.96 * 0.051))).toBeLessThan(0.02);
});

test("weighted kappa is scikit-learn's quadratic one", () => {
  expect(cohenKappa(twoJudges, intervalDistances([0, 1, 2])).value).toBeCloseTo(0.454545, 6);
});

test.each([krippendorffAlpha, cohenKappa])(
  "%o claims little from few samples, and nothing from one class",
  (coefficient) => {
    const { value, low } = coefficient(
      pairsOf([
        [5, 0],
        [0, 5],
      ]),
      nominalDistances(2),
    );
    expect(value).toBe(1);
    expect(low).toBeLessThan(0.75);
    expect(coefficient(pairsOf([[20]]), nominalDistances(2))).toBeNull();
    expect(coefficient([], nominalDistances(2))).toBeNull();
  },
);
