import { expect, test } from "vitest";
import {
  accuracyOf,
  examplesFrom,
  largestLeading,
  matrixOf,
  normalMatrix,
  range,
} from "#lib/testing/examples.ts";
import { withMirrorImages } from "../examples.ts";
import { argmaxOfRow, rowOf } from "../matrix.ts";
import { seededRandom } from "../random.ts";
import { blend } from "./blend.ts";
import { fitRelevanceSoftmax } from "./relevance-softmax.ts";
import { softmax } from "./softmax.ts";

const pool = normalMatrix(3000, 10);
const unseen = normalMatrix(500, 10, 2);

test.each([blend, softmax])("the $name model learns a linear rule of eight classes", (model) => {
  const classifier = model.fit(examplesFrom(pool, range(3000), 8), pool, seededRandom(1));
  expect(accuracyOf(classifier, unseen, (row) => largestLeading(unseen, row, 8))).toBeGreaterThan(0.88);
});

test("the default model learns a class that no line can separate", () => {
  const isExtreme = (features, row) => Number(Math.abs(rowOf(features, row)[0]) > 0.7);
  const examples = {
    ...examplesFrom(pool, range(300), 2),
    classes: Int32Array.from(range(300), (row) => isExtreme(pool, row)),
  };
  expect(
    accuracyOf(blend.fit(examples, pool, seededRandom(1)), unseen, (row) => isExtreme(unseen, row)),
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
