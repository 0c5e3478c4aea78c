import * as fc from "fast-check";
import { expect, test } from "vitest";
import { classesBy, normalMatrix, range } from "#lib/testing/examples.ts";
import { rowOf } from "../matrix.ts";
import { seededRandom } from "../random.ts";
import { forward } from "./forward.ts";
import { kMeans } from "./k-means.ts";
import { searchByTree } from "./kd-tree.ts";
import { Nearest, searchAll } from "./neighbours.ts";
import { activate } from "./sheets.ts";
import { Splitter } from "./splitter.ts";

const sum = (values) => values.reduce((total, value) => total + value, 0);
const upTo = (max) => fc.integer({ min: 1, max });
const forAll = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 25 });
const worstError = (actual, expected) => Math.max(...expected.map((value, i) => Math.abs(value - actual[i])));

test.each([
  ["relu", (x) => Math.max(0, x)],
  ["tanh", Math.tanh],
  ["logistic", (x) => 1 / (1 + Math.exp(-x))],
])("a layer of %s units agrees with plain loops for any shape", async (name, plain) => {
  await forAll(upTo(140), upTo(30), upTo(20), (rows, columns, units) => {
    const [samples, weights] = [normalMatrix(rows, columns), normalMatrix(units, columns, 2)];
    const biases = normalMatrix(1, units, 3).values;
    const expected = range(rows).flatMap((row) =>
      range(units).map((unit) =>
        plain(biases[unit] + sum(rowOf(samples, row).map((x, i) => x * rowOf(weights, unit)[i]))),
      ),
    );
    const outputs = forward(samples, [{ weights, biases, finish: (sheet) => activate(sheet, name) }]);
    expect(worstError(outputs.values, expected)).toBeLessThan(1e-4);
  });
});

test.each([searchAll, searchByTree])("%o finds the neighbours that sorting does", async (index) => {
  await forAll(upTo(150), upTo(6), upTo(9), (rows, columns, wanted) => {
    const [points, samples] = [normalMatrix(rows, columns), normalMatrix(70, columns, 2)];
    const nearest = new Nearest(Math.min(rows, wanted));
    const errors = [];
    index(points)(samples, nearest, (row) => {
      const square = (point) => sum(rowOf(points, point).map((x, i) => (x - rowOf(samples, row)[i]) ** 2));
      const expected = range(rows)
        .map(square)
        .sort((a, b) => a - b)
        .slice(0, wanted);
      errors.push(
        worstError(nearest.squares, expected),
        worstError([...nearest.points].map(square), expected),
      );
    });
    expect(errors).toHaveLength(140);
    expect(Math.max(...errors)).toBeLessThan(1e-4);
  });
});

test("a split gains as much information as the best of all cuts, ties among values included", async () => {
  await forAll(upTo(60), upTo(4), upTo(1000), (rows, smallest, seed) => {
    const smooth = normalMatrix(rows + 8, 2, seed);
    const features = { ...smooth, values: smooth.values.map((value) => Math.round(4 * value)) };
    const random = seededRandom(seed);
    const examples = classesBy(features, 3, ([a]) => (random() < 0.3 ? 2 : Number(a > 1)));
    const entropy = (some) =>
      -sum(
        [...Map.groupBy(some, (row) => examples.classes[row]).values()].map(
          ({ length }) => length * Math.log(length / some.length),
        ),
      );
    const all = range(features.rows);
    const gains = Array.from(features.values, (cut, i) => {
      const { true: above = [], false: below = [] } = Object.groupBy(
        all,
        (row) => rowOf(features, row)[i % 2] > cut,
      );
      return Math.min(above.length, below.length) < smallest
        ? 0
        : entropy(all) - entropy(above) - entropy(below);
    });
    const splitter = new Splitter(examples, "entropy");
    const split = splitter.bestSplit(splitter.root(examples.weights), Int32Array.of(0, 1), smallest);
    expect(split?.gain ?? 0).toBeCloseTo(Math.max(...gains), 8);
  });
});

test("k-means finds three blobs, and no more clusters than there are distinct samples", () => {
  const noise = normalMatrix(300, 1);
  const blobs = { ...noise, values: noise.values.map((value, row) => value + 100 * (row % 3)) };
  const { centres, assignments } = kMeans(blobs, 3, seededRandom(1));
  const found = Array.from(assignments, (centre) => centres.values[centre]);
  expect(
    worstError(
      found,
      range(300).map((row) => 100 * (row % 3)),
    ),
  ).toBeLessThan(0.3);
  expect(kMeans({ ...noise, values: noise.values.map(Math.sign) }, 5, seededRandom(1)).centres.rows).toBe(2);
});
