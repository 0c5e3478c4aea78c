import { describe, expect, test } from "vitest";
import { examplesFrom, largestLeading, matrixOf, normalMatrix } from "#lib/testing/examples.ts";
import { withMirrorImages } from "../examples.ts";
import { argmaxOfRow, createMatrix, rowOf } from "../matrix.ts";
import { seededRandom } from "../random.ts";
import { blend } from "./blend.ts";
import { modelsFor } from "./registry.ts";
import { fitRelevanceSoftmax } from "./relevance-softmax.ts";

const range = (count) => [...Array(count).keys()];
const pool = normalMatrix(3000, 10);
const unseen = normalMatrix(500, 10, 2);
const accuracy = (classifier, answer) => {
  const chances = classifier.predict(unseen);
  return range(500).filter((row) => argmaxOfRow(chances, row) === answer(row)).length / 500;
};

describe.each(modelsFor("classes"))("the $name model", (model) => {
  const fit = (examples) => model.fit(examples, pool, seededRandom(1));

  test.each([
    [300, 3],
    [3000, 8],
  ])("learns a linear rule from %i examples of %i classes", (count, classCount) => {
    const classifier = fit(examplesFrom(pool, range(count), classCount));
    expect(accuracy(classifier, (row) => largestLeading(unseen, row, classCount))).toBeGreaterThan(0.88);
  });

  test.each([
    ["no examples", examplesFrom(pool, [], 3)],
    ["one example", examplesFrom(pool, [0], 3)],
    ["classes without examples", { ...examplesFrom(pool, range(20), 2), classCount: 20 }],
    ["identical rows that disagree", { ...examplesFrom(pool, range(20), 3), features: createMatrix(20, 10) }],
    ["no weight", { ...examplesFrom(pool, range(20), 3), weights: new Float32Array(20) }],
  ])("gives probabilities with %s", (_, examples) => {
    const chances = fit(examples).predict(unseen);
    expect(chances.values.every((chance) => chance >= 0 && chance <= 1)).toBe(true);
    expect(rowOf(chances, 499).reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 5);
  });

  test("lets heavy examples outvote light ones", () => {
    const right = examplesFrom(pool, range(600), 2);
    const classes = right.classes.map((answer, row) => (row < 200 ? answer : 1 - answer));
    const weights = right.weights.map((_, row) => (row < 200 ? 1 : 0.02));
    expect(
      accuracy(fit({ ...right, classes, weights }), (row) => largestLeading(unseen, row, 2)),
    ).toBeGreaterThan(0.8);
  });

  test("learns a class that it has only seen in the mirror", () => {
    const rows = range(200).filter((row) => largestLeading(pool, row, 2) === 0);
    const symmetry = { signs: range(10).map((column) => (column < 2 ? -1 : 1)), classes: [1, 0] };
    expect(
      accuracy(fit({ ...examplesFrom(pool, rows, 2), symmetry }), (row) => largestLeading(unseen, row, 2)),
    ).toBeGreaterThan(0.9);
  });
});

test("the default model learns a class that no line can separate", () => {
  const isExtreme = (features, row) => Number(Math.abs(rowOf(features, row)[0]) > 0.7);
  const examples = {
    ...examplesFrom(pool, range(300), 2),
    classes: Int32Array.from(range(300), (row) => isExtreme(pool, row)),
  };
  expect(
    accuracy(blend.fit(examples, pool, seededRandom(1)), (row) => isExtreme(unseen, row)),
  ).toBeGreaterThan(0.85);
});

test("sixty labels are enough to ignore thirty-eight features that do not matter", () => {
  const [wide, later] = [normalMatrix(60, 40), normalMatrix(500, 40, 2)];
  const chances = fitRelevanceSoftmax(examplesFrom(wide, range(60), 2)).predict(later);
  const right = range(500).filter((row) => argmaxOfRow(chances, row) === largestLeading(later, row, 2));
  expect(right.length / 500).toBeGreaterThan(0.88);
});

test("a built-in symmetry gives mirror images mirrored probabilities", () => {
  const symmetry = { signs: [-1, 1, -1], classes: [2, 1, 0] };
  const examples = { ...examplesFrom(normalMatrix(50, 3), range(50), 3), symmetry };
  const { features } = withMirrorImages({ ...examples, features: matrixOf([[0.5, -1, 2]]) });
  const chances = fitRelevanceSoftmax(examples).predict(features);
  expect([...rowOf(chances, 1)].reverse()).toEqual(
    [...rowOf(chances, 0)].map((chance) => expect.closeTo(chance, 6)),
  );
});
