import { expect, test } from "vitest";
import { contributions, reliances } from "../evaluation/attribution.ts";
import { columnsOf, createMatrix } from "../matrix.ts";
import { softmax } from "../models/softmax.ts";
import { randomNormal, seededRandom } from "../random.ts";
import { fitScaling, scale, unscale } from "../scaling.ts";
import { balanceClasses } from "./balancing.ts";
import { explainedShares, isSignificant, mutualInformation } from "./merits.ts";
import { withSteps } from "./pipeline.ts";
import { preselect } from "./preselection.ts";

function examplesOf(rows, classes, classCount = 2) {
  const features = { rows: rows.length, columns: rows[0].length, values: Float32Array.from(rows.flat()) };
  return {
    features,
    classes: Int32Array.from(classes),
    weights: new Float32Array(rows.length).fill(1),
    classCount,
  };
}

/** Feature 1 tells the class, 2 copies it, 3 tells it only by its size, 4 is constant, and the rest are noise. */
function planted(count = 400) {
  const random = seededRandom(7);
  const classes = Array.from({ length: count }, (_, row) => row % 2);
  const rows = classes.map((c) => {
    const noise = () => randomNormal(random);
    const signal = 2 * c - 1 + noise();
    return [noise(), signal, 1.01 * signal, (c ? 3 : 0.3) * noise(), 0.1, noise(), noise(), noise()];
  });
  return examplesOf(rows, classes);
}

test("the merits are those of the textbooks", () => {
  // Group means 2, 4 and 9 about 5: 78 of a total 84 lies between the groups.
  const groups = examplesOf(
    [1, 2, 3, 3, 4, 5, 8, 9, 10].map((value) => [value]),
    [0, 0, 0, 1, 1, 1, 2, 2, 2],
    3,
  );
  expect(explainedShares(groups)[0]).toBeCloseTo(78 / 84);
  // F(2, 6) is 5.14 at 5%, which is a share of 0.632.
  expect([isSignificant(0.62, groups), isSignificant(0.645, groups)]).toEqual([false, true]);
  const coins = examplesOf(
    [
      [0, 0],
      [0, 1],
      [1, 0],
      [1, 1],
    ],
    [0, 0, 1, 1],
  );
  expect(mutualInformation(coins)).toEqual([expect.closeTo(Math.LN2), expect.closeTo(0)]);
  expect(explainedShares({ ...coins, values: Float32Array.of(0, 1, 2, 3) })).toEqual([
    expect.closeTo(0.8),
    expect.closeTo(0.2),
  ]);
});

test("each preselection finds what it can see", () => {
  const examples = planted();
  const isSignal = (feature) => feature === 1 || feature === 2;
  expect(preselect(examples, "correlation", 3).filter(isSignal)).toHaveLength(1);
  expect(preselect(examples, "significance", 8).toSorted()).toEqual([1, 2]);
  expect(preselect(examples, "mutual-information", 3).toSorted()).toEqual([1, 2, 3]);
  const validated = preselect(examples, "validation", 8);
  expect([isSignal(validated[0]), validated.filter(isSignal).length, validated.includes(4)]).toEqual([
    true,
    1,
    false,
  ]);
});

test.each(["correlation", "significance", "mutual-information", "validation"])(
  "%s keeps everything while the labels cannot choose, and works on scores",
  (method) => {
    const examples = planted();
    const oneClass = { ...examples, classes: new Int32Array(400), classCount: 1 };
    expect([preselect(planted(6), method, 2), preselect(oneClass, method, 2)]).toEqual([
      undefined,
      undefined,
    ]);
    expect(
      preselect({ ...oneClass, values: Float32Array.from(columnsOf(examples.features)[5]) }, method, 1),
    ).toEqual([5]);
  },
);

test.each([
  ["weights", 50, 100],
  ["oversample", 80, 160],
  ["undersample", 20, 40],
])("%s evens the classes out", (method, each, rows) => {
  const classes = Array.from({ length: 100 }, (_, row) => Number(row < 20));
  const even = balanceClasses(
    examplesOf(
      classes.map((c) => [c]),
      classes,
      3,
    ),
    method,
    seededRandom(1),
  );
  const totals = [0, 1].map((c) =>
    even.weights.reduce((sum, weight, row) => sum + weight * (even.features.values[row] === c), 0),
  );
  expect([...totals, even.features.rows]).toEqual([each, each, rows]);
});

test("a dropped feature has no say in any prediction", () => {
  const examples = planted();
  const fitted = withSteps(softmax, { preselection: "significance" }).fit(
    examples,
    examples.features,
    seededRandom(1),
  );
  const moved = reliances(fitted, examples.features, seededRandom(1));
  expect(moved.map((amount) => amount > 0)).toEqual([false, true, true, false, false, false, false, false]);
});

test("a linear score's contributions are its weights times the distance from the mean", () => {
  const { features } = planted(200);
  const line = {
    predict: (samples) => {
      const [a, b] = columnsOf(samples);
      return {
        ...createMatrix(samples.rows, 1),
        values: Float32Array.from(a, (value, row) => 3 * value - b[row]),
      };
    },
  };
  const [a, b] = columnsOf(features).map((column) => column.reduce((sum, value) => sum + value) / 200);
  const { usual, byFeature } = contributions(
    line,
    features,
    { sample: new Float32Array(8).fill(2), output: 0 },
    seededRandom(1),
  );
  expect([usual, ...byFeature.slice(0, 3)]).toEqual(
    [3 * a - b, 3 * (2 - a), b - 2, 0].map((value) => expect.closeTo(value, 4)),
  );
});

test.each([
  ["standard", 22, Math.sqrt(1522)],
  ["robust", 3, 2 / 1.349],
  ["range", 50.5, 49.5],
])("%s scaling has its own centre and spread, and keeps the mirror", (method, centre, spread) => {
  const { features } = examplesOf(
    [1, 2, 3, 4, 100].map((value) => [value, value, 5]),
    [],
  );
  const scaling = fitScaling(features, 4, [1, -1, 1], method);
  expect(scaling.centres).toEqual([centre, 0, 5]);
  expect(unscale(scaling, 0, 1)).toBeCloseTo(centre + spread);
  expect([...scale(scaling, examplesOf([[1e6, 0, 9]], []).features).values]).toEqual([4, 0, 0]);
});
