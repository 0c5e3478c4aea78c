import { describe, expect, test } from "vitest";
import { isUserError } from "#lib/errors.ts";
import { accuracyOf, classesBy, normalMatrix, range, scoresBy } from "#lib/testing/examples.ts";
import { selectExamples } from "../examples.ts";
import { createMatrix, rowOf } from "../matrix.ts";
import { seededRandom } from "../random.ts";
import { readTypedArrays, writeTypedArrays } from "./parameters-json.ts";
import { modelsFor } from "./registry.ts";

const pool = normalMatrix(400, 4);
const unseen = normalMatrix(300, 4, 2);
const edited = (matrix, edit) => ({ ...matrix, values: matrix.values.map(edit) });
const first = (examples, count) => selectExamples(examples, range(count));

// Even an ordering of the features can express this class.
const classOf = ([a, b]) => Number(a > b);
const scoreOf = ([a, b]) => 1000 + 50 * (a - b);
const labelled = { classes: classesBy(pool, 2, classOf), scores: scoresBy(pool, scoreOf) };
const symmetry = { signs: [-1, -1, 1, 1], classes: [1, 0] };

const cases = ["classes", "scores"].flatMap((target) =>
  modelsFor(target).map((model) => ({ model, target })),
);

describe.each(cases)("the $model.name model on $target", ({ model, target }) => {
  const all = labelled[target];
  const some = first(all, 30);
  const fit = (examples, settings, reference = pool) =>
    model.fit(examples, reference, seededRandom(1), settings);

  /** 0 for guessing and 1 for no mistakes. */
  function skill(classifier, offset = 0) {
    if (target === "classes")
      return 2 * accuracyOf(classifier, unseen, (row) => classOf(rowOf(unseen, row))) - 1;
    const { values } = classifier.predict(unseen);
    const squares = values.reduce(
      (sum, value, row) => sum + (value + offset - scoreOf(rowOf(unseen, row))) ** 2,
      0,
    );
    return 1 - squares / (unseen.rows * 2 * 50 ** 2);
  }

  function expectSound({ values, columns }, classCount) {
    expect(columns).toBe(classCount);
    expect(values.every(Number.isFinite)).toBe(true);
    if (target === "scores") return;
    expect(values.every((chance) => chance >= 0 && chance <= 1)).toBe(true);
    expect(values.slice(-columns).reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 5);
  }

  test("learns a simple rule", () => {
    expect(skill(fit(all))).toBeGreaterThan(0.6);
  });

  test("lets heavy examples outvote light ones", () => {
    const isLight = (row) => row >= 160;
    const classes = all.classes.map((answer, row) => (isLight(row) && !all.values ? 1 - answer : answer));
    const values = all.values?.map((score, row) => (isLight(row) ? 2000 - score : score));
    const weights = all.weights.map((_, row) => (isLight(row) ? 0.01 : 1));
    expect(skill(fit({ ...all, classes, values, weights }))).toBeGreaterThan(0.5);
  });

  test.skipIf(model.readsNoOthers)("learns what it has only seen in the mirror", () => {
    const half = selectExamples(
      all,
      range(400).filter((row) => classOf(rowOf(pool, row)) === 1),
    );
    const values = half.values?.map((score) => score - 1000);
    const classes = values ? [0] : symmetry.classes;
    expect(skill(fit({ ...half, values, symmetry: { ...symmetry, classes } }), 1000)).toBeGreaterThan(0.6);
  });

  test.each([
    ["no examples", first(all, 0)],
    ["one example", first(all, 1)],
    ["one answer", { ...some, classes: new Int32Array(30), values: some.values?.map(() => 7) }],
    ["classes without examples", { ...some, classCount: some.values ? 1 : 20 }],
    ["a constant feature", { ...some, features: edited(some.features, (value, i) => (i % 4 ? value : 3)) }],
    ["identical rows that disagree", { ...some, features: createMatrix(30, 4) }],
    ["no weight", { ...some, weights: new Float32Array(30) }],
  ])("gives a result with %s", (_, examples) => {
    for (const reference of [pool, examples.features])
      expectSound(fit(examples, {}, reference).predict(unseen), examples.classCount);
  });

  const extremes = model.settings.flatMap(({ name, choices, least, most }) =>
    (choices ?? [least, most]).map((value) => [{ [name]: value }, 1]),
  );
  test.each([...extremes, [{}, 1e4]])(
    "gives a result or advice with %j and features times %d",
    (settings, size) => {
      const grown = (matrix) => edited(matrix, (value) => size * value);
      try {
        const classifier = fit({ ...some, features: grown(some.features) }, settings, grown(some.features));
        expectSound(classifier.predict(grown(unseen)), some.classCount);
      } catch (error) {
        if (!isUserError(error)) throw error;
        expect(error.message).toMatch(/Lower .* or scale the features/);
      }
    },
  );

  test("predicts the same from its parameters, written as JSON and read back", () => {
    const { parameters, predict } = fit(first(all, 100));
    const before = predict(unseen);
    fit(some).predict(unseen);
    const restored = model.restore(JSON.parse(JSON.stringify(parameters, writeTypedArrays), readTypedArrays));
    expect(restored.predict(unseen)).toEqual(before);
    expect(predict(unseen)).toEqual(before);
  });
});
