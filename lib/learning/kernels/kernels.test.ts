import * as fc from "fast-check";
import { expect, test } from "vitest";
import { normalMatrix } from "#lib/testing/examples.ts";
import { rowOf } from "../matrix.ts";
import { Cholesky } from "./cholesky.ts";
import { linearSoftmax, rowProducts, squaredLengths } from "./products.ts";
import { entropies, margins } from "./uncertainty.ts";

const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
const rowsOf = (matrix) => Array.from({ length: matrix.rows }, (_, row) => [...rowOf(matrix, row)]);
const worstError = (actual, expected) =>
  expected.reduce((worst, value, i) => Math.max(worst, Math.abs(value - actual[i])), 0);
const forAllShapes = (check) =>
  fc.assert(
    fc.property(fc.nat(700), fc.integer({ min: 1, max: 70 }), fc.integer({ min: 2, max: 21 }), check),
    { seed: 1, numRuns: 40 },
  );

test("products and lengths agree with plain loops for any shape", async () => {
  await forAllShapes((rows, columns, others) => {
    const [left, right] = [normalMatrix(rows, columns, 1), normalMatrix(others, columns, 2)];
    const products = rowsOf(left).flatMap((row) => rowsOf(right).map((other) => dot(row, other)));
    expect(worstError(rowProducts(left, right).values, products)).toBeLessThan(1e-4);
    expect(
      worstError(
        squaredLengths(left),
        rowsOf(left).map((row) => dot(row, row)),
      ),
    ).toBeLessThan(1e-4);
  });
});

test("softmax, entropy and margin agree with Math.exp and Math.log for any shape", async () => {
  await forAllShapes((rows, columns, classes) => {
    const [features, weights] = [normalMatrix(rows, columns, 1), normalMatrix(classes, columns, 2)];
    const biases = normalMatrix(1, classes, 3).values;
    const expected = rowsOf(features).map((row) => {
      const odds = rowsOf(weights).map((byClass, c) => Math.exp(dot(row, byClass) + biases[c]));
      const total = odds.reduce((sum, value) => sum + value);
      return odds.map((value) => value / total);
    });
    const chances = linearSoftmax(features, weights, biases);
    const ranked = expected.map((row) => row.toSorted((a, b) => b - a));
    expect(worstError(chances.values, expected.flat())).toBeLessThan(1e-5);
    expect(
      worstError(
        entropies(chances),
        expected.map((row) => -dot(row, row.map(Math.log))),
      ),
    ).toBeLessThan(1e-5);
    expect(
      worstError(
        margins(chances),
        ranked.map(([first, second]) => 1 - first + second),
      ),
    ).toBeLessThan(1e-5);
  });
});

test("Cholesky solves a system and finds its inverse's diagonal", () => {
  const factor = new Cholesky(Float64Array.of(2, -1, 0, -1, 2, -1, 0, -1, 2), 3);
  expect(worstError(factor.solve(Float64Array.of(0, 0, 4)), [1, 2, 3])).toBeLessThan(1e-12);
  expect(worstError(factor.inverseDiagonal(), [0.75, 1, 0.75])).toBeLessThan(1e-12);
});
