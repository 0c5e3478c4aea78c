import { expect, test } from "vitest";
import { examplesFrom, matrixOf, normalMatrix } from "#lib/testing/examples.ts";
import { entropies, margins } from "../kernels/uncertainty.ts";
import { rowOf } from "../matrix.ts";
import { softmax } from "../models/softmax.ts";
import { seededRandom } from "../random.ts";
import { pickByGradients } from "./badge.ts";
import { bald } from "./bald.ts";
import { committeeOpinions, consensusScores, voteScores } from "./committee.ts";
import { expectedGradientLengths } from "./expected-model-change.ts";
import { furthestFirst, furthestFirstCosine } from "./furthest-first.ts";
import { leastConfidenceScores } from "./least-confidence.ts";

// The expected values come from scipy.stats.entropy and from numpy's explicit outer products.
const chances = [
  [0.51, 0.49, 0],
  [0.5, 0.3, 0.2],
  [1, 0, 0],
  [1 / 3, 1 / 3, 1 / 3],
];
const features = [
  [3, 4],
  [1, -2],
  [5, 5],
  [0, 2],
];
const opinions = [
  [
    [0.7, 0.2, 0.1],
    [0.6, 0.3, 0.1],
  ],
  [
    [0.1, 0.8, 0.1],
    [0.5, 0.4, 0.1],
  ],
  [
    [0.6, 0.1, 0.3],
    [0.9, 0.05, 0.05],
  ],
].map(matrixOf);
const range = (count) => [...Array(count).keys()];
const squaredDistance = (a, b) => a.reduce((sum, value, i) => sum + (value - b[i]) ** 2, 0);

test.each([
  ["least confidence", leastConfidenceScores(matrixOf(chances)), [0.49, 0.5, 0, 2 / 3]],
  ["margin", margins(matrixOf(chances)), [0.98, 0.8, 0, 1]],
  ["entropy", entropies(matrixOf(chances)), [0.692947, 1.029653, 0, 1.098612]],
  [
    "expected model change",
    expectedGradientLengths(matrixOf(chances), matrixOf(features)),
    [3.53412, 1.724374, 0, 1.632993],
  ],
  ["consensus entropy", consensusScores(opinions), [0.242571, 0.078729]],
  ["vote entropy, with its tie-break", voteScores(opinions), [0.636514 + 0.242571 / 1000, 0.078729 / 1000]],
])("%s", (_, scores, expected) => {
  expect([...scores]).toEqual(expected.map((value) => expect.closeTo(value, 5)));
});

function take(pick, rows, closed, count) {
  const open = new Uint8Array(rows).map((_, row) => Number(!closed.includes(row)));
  return range(count).map(() => {
    const { row } = pick(open);
    open[row] = 0;
    return row;
  });
}

test.each([
  [furthestFirst, squaredDistance],
  [
    furthestFirstCosine,
    (a, b) => 1 - a.reduce((sum, value, i) => sum + value * b[i], 0) / Math.hypot(...a) / Math.hypot(...b),
  ],
])("$0.name matches an exhaustive search as labels come and are undone", (strategy, distance) => {
  const pool = normalMatrix(200, 6);
  const pickerFor = strategy.attach(pool);
  for (const labelled of [
    [50, 90],
    [3, 50, 70, 90, 120],
    [3, 70, 121],
  ]) {
    const centres = [...labelled];
    for (let i = 0; i < 5; i++) {
      const nearest = range(200).map((row) =>
        Math.min(...centres.map((centre) => distance(rowOf(pool, row), rowOf(pool, centre)))),
      );
      centres.push(nearest.indexOf(Math.max(...nearest)));
    }
    const pick = pickerFor({ examples: examplesFrom(pool, labelled, 2), labelled });
    expect(take(pick, 200, labelled, 5)).toEqual(centres.slice(labelled.length));
  }
});

test("BADGE starts from the longest gradient, then draws by squared distance to the nearest pick", () => {
  const gradients = chances.map((row, i) =>
    row.flatMap((p, c) => features[i].map((x) => (p - Number(c === 0)) * x)),
  );
  const random = seededRandom(1);
  const runs = range(4000).map(() =>
    take(pickByGradients(matrixOf(chances), matrixOf(features), random), 4, [], 3).join(),
  );
  const chanceOf = (row, centres) => {
    const weights = gradients.map((gradient) =>
      Math.min(...centres.map((centre) => squaredDistance(gradient, gradients[centre]))),
    );
    return weights[row] / weights.reduce((sum, weight) => sum + weight);
  };
  for (const [second, third] of [
    [1, 2],
    [1, 3],
    [2, 1],
    [2, 3],
    [3, 1],
    [3, 2],
  ]) {
    const share = runs.filter((run) => run === `0,${second},${third}`).length / runs.length;
    expect(Math.abs(share - chanceOf(second, [0]) * chanceOf(third, [0, second]))).toBeLessThan(0.02);
  }
});

test("BALD prefers what the labels say nothing about to a settled toss-up", () => {
  const labelled = matrixOf(range(60).map((i) => [i % 2 ? 1 : -1, 0]));
  const examples = {
    features: labelled,
    classes: Int32Array.from(range(60), (i) => i % 2),
    weights: new Float32Array(60).fill(1),
    classCount: 2,
  };
  const pick = bald.attach(
    matrixOf([
      [0, 0],
      [0, 20],
      [1, 0],
    ]),
  )({ examples, classifier: {}, random: seededRandom(1) });
  expect(pick(Uint8Array.of(1, 1, 1)).row).toBe(1);
});

test("committee members really differ", () => {
  const pool = normalMatrix(200, 6);
  const refit = (some) => softmax.fit(some, pool, seededRandom(1));
  const examples = examplesFrom(pool, range(30), 3);
  const members = committeeOpinions(pool, {
    examples,
    classifier: refit(examples),
    refit,
    random: seededRandom(1),
  });
  expect(voteScores(members).filter((score) => score > 0.4).length).toBeGreaterThan(20);
});
