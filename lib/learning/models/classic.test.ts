import { expect, test } from "vitest";
import { accuracyOf, classesBy, matrixOf, normalMatrix, range, scoresBy } from "#lib/testing/examples.ts";
import { argmaxOfRow, rowOf } from "../matrix.ts";
import { seededRandom } from "../random.ts";
import { chooseModel } from "./registry.ts";

const fit = (name, examples, settings, reference = examples.features) =>
  chooseModel(name, examples.values ? "scores" : "classes", settings).fit(
    examples,
    reference,
    seededRandom(1),
  );
const pool = normalMatrix(400, 3);
const unseen = normalMatrix(1000, 3, 2);
const accuracy = (classifier, rule) => accuracyOf(classifier, unseen, (row) => rule(rowOf(unseen, row)));
const near = (values, digits) => values.map((value) => expect.closeTo(value, digits));

test.each([
  {},
  { activation: "tanh", epochs: 1000, penalty: 0 },
  { activation: "logistic", epochs: 5000, penalty: 0, learningRate: 0.5 },
])("the network solves XOR with %j", (settings) => {
  const corners = matrixOf([
    [0, 0],
    [0, 1],
    [1, 0],
    [1, 1],
  ]);
  const chances = fit(
    "neural-net",
    classesBy(corners, 2, ([a, b]) => a ^ b),
    settings,
  ).predict(corners);
  expect(range(4).map((row) => argmaxOfRow(chances, row))).toEqual([0, 1, 1, 0]);
});

test("a network that diverges says what to lower", () => {
  const examples = scoresBy(pool, ([a]) => a);
  expect(() => fit("neural-net", examples, { learningRate: 10, momentum: 0.999, layers: 4 })).toThrow(
    /diverged.*learningRate/,
  );
});

test.each(["autoencoder", "rbm"])(
  "pre-training by %s finds the factor that all features share",
  (preTraining) => {
    const [noise, factor] = [normalMatrix(1000, 16), normalMatrix(1000, 1, 2).values];
    const unlabelled = { ...noise, values: noise.values.map((value, i) => 0.7 * (value + factor[i >> 4])) };
    const none = classesBy(normalMatrix(0, 16), 2, () => 0);
    const [{ weights }] = fit("deep-net", none, { preTraining, neurons: 1 }, unlabelled).parameters.hidden;
    const cosine = weights.values.reduce((sum, weight) => sum + weight) / (4 * Math.hypot(...weights.values));
    expect(Math.abs(cosine)).toBeGreaterThan(0.75);
  },
);

test.each([
  ["rbf", ([a, b]) => Number(a * a + b * b > 1.4)],
  ["polynomial", ([a, b]) => Number(a * b > 0)],
  ["linear", ([a, b]) => Number(a + b > 0.5)],
  ["sigmoid", ([a, b]) => Number(a + b > 0.5)],
])("the SVM's %s kernel finds a boundary of its kind", (kernel, rule) => {
  const gamma = kernel === "sigmoid" ? 0.1 : 1;
  expect(accuracy(fit("svm", classesBy(pool, 2, rule), { kernel, gamma }), rule)).toBeGreaterThan(0.9);
});

test.each(["svm", "perceptron"])("the %s is as sure as it is right, on noisy classes", (name) => {
  const random = seededRandom(3);
  const noisy = ([a]) => Number(random() < 1 / (1 + Math.exp(-1.5 * a)));
  const classifier = fit(name, classesBy(pool, 2, noisy));
  const chances = classifier.predict(unseen);
  const sureness = range(1000).reduce((sum, row) => sum + Math.max(...rowOf(chances, row)), 0) / 1000;
  expect(Math.abs(sureness - accuracy(classifier, noisy))).toBeLessThan(0.05);
});

test("least squares recovers a plane, and the polynomial a product", () => {
  const { weights, biases } = fit(
    "linear",
    scoresBy(pool, ([a, b]) => 5 + 2 * a - 3 * b),
    { penalty: 0 },
  ).parameters;
  expect([...weights.values, ...biases]).toEqual(near([2, -3, 0, 5], 4));
  const curved = fit(
    "polynomial",
    scoresBy(pool, ([a, b, c]) => 1 + a * b - c * c),
    { penalty: 0.01 },
  );
  expect([
    ...curved.predict(
      matrixOf([
        [2, 1, 0],
        [0, 1, 2],
      ]),
    ).values,
  ]).toEqual(near([3, -3], 1));
});

test("neighbours vote by the inverse of their distance", () => {
  const examples = scoresBy(matrixOf([[0], [4], [100]]), ([a]) => a);
  expect(fit("knn", examples, { neighbours: 2 }).predict(matrixOf([[1]])).values[0]).toBeCloseTo(1, 3);
});

test("naive Bayes multiplies smoothed shares", () => {
  const features = matrixOf([
    [0, 0],
    [0, 0],
    [0, 1],
    [1, 0],
    [1, 1],
    [1, 1],
  ]);
  const bayes = fit(
    "naive-bayes",
    classesBy(features, 2, ([a]) => a),
    { bins: 2, smoothing: 1 },
  );
  // (4/5 × 3/5) against (1/5 × 2/5).
  expect([...bayes.predict(matrixOf([[0, 0]])).values]).toEqual(near([6 / 7, 1 / 7], 5));
});

test("a tree keeps the splits that matter, and prunes those that chase wrong answers", () => {
  const random = seededRandom(2);
  const examples = classesBy(pool, 2, ([, b, c]) => Number(b > 0 && c > -0.5) ^ Number(random() < 0.03));
  const { feature, threshold } = fit("tree", examples, { pruning: 0.05 }).parameters;
  expect([...feature]).toEqual([1, -1, 2, -1, -1]);
  expect([threshold[0], threshold[2]]).toEqual(near([0, -0.5], 1));
  expect(fit("tree", examples, { pruning: 0 }).parameters.feature.length).toBeGreaterThan(15);
});

test("the rule search finds a planted conjunction, and stops", () => {
  const rule = ([a, , c]) => Number(a > 0.3 && c <= 0.5);
  const classifier = fit("indicator-rules", classesBy(pool, 2, rule));
  const { rules } = classifier.parameters;
  expect(rules.length).toBeLessThanOrEqual(2);
  const thresholds = rules.flatMap(({ conditions }) => conditions).sort((a, b) => a.feature - b.feature);
  expect(thresholds.map(({ threshold }) => threshold)).toEqual(near([0.3, 0.5], 1));
  expect(accuracy(classifier, rule)).toBeGreaterThan(0.98);
});

test("patterns match by order whatever their size, with near prices equal and rare orders left out", () => {
  const hammers = range(4).map((i) => [-1 - i, 0.05, -9 - i, 0]);
  const stars = range(4).map((i) => [1 + i, 9 + i, 0, 0]);
  const examples = classesBy(matrixOf([...hammers, ...stars, [0, 5, -5, 0]]), 2, ([open]) =>
    Number(open > 0),
  );
  const { parameters, predict } = fit("candle-patterns", examples, { tolerance: 0.1 });
  expect(parameters.patterns.map(({ ranks }) => ranks)).toEqual([
    [1, 2, 0, 2],
    [1, 2, 0, 0],
  ]);
  const chances = predict(
    matrixOf([
      [30, 31, -0.05, 0],
      [30, 31, -0.5, 0],
    ]),
  );
  expect(range(2).map((row) => argmaxOfRow(chances, row))).toEqual([1, 0]);
});
