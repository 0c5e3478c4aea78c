import { expect, test } from "vitest";
import { sum } from "#lib/learning/evaluation/confusion.ts";
import { seededRandom } from "#lib/learning/random.ts";
import { logOf, projectOn } from "#lib/testing/datasets.ts";
import { plantedRegime, syntheticMarket } from "#lib/testing/markets.ts";
import { Dataset } from "../dataset.ts";
import { fitOnEverything, predictRows, walkForward } from "../predictions.ts";
import { createWindowLearner } from "../window-learner.ts";
import { windowExperiment } from "../window-simulation.ts";
import { spreadWindows } from "../frame.ts";
import { clustersOf } from "./clusters.ts";
import { explain, reportOn } from "./inspect.ts";

const market = syntheticMarket(6000);
const project = projectOn([market]);
const codeAt = (last) => project.classes.find(({ name }) => name === plantedRegime(last - 24).name).code;
const answers = Array.from({ length: 70 }, (_, i) => ({ last: 70 + 75 * i, classCode: codeAt(70 + 75 * i) }));

function datasetWith(settings, given = answers) {
  return new Dataset(
    { ...project, settings: { ...project.settings, ...settings } },
    [market],
    logOf(market, given),
  );
}

/** What the drawing says of a window, worked out from raw features as a reader would. */
function readDrawing(drawing, features) {
  const isAbove = ({ feature, value }) => features.find(({ name }) => name === feature).value > value;
  if (drawing.kind === "rules") {
    return (
      drawing.rules.find(({ conditions }) => conditions.every((one) => isAbove(one) === one.above)) ??
      drawing.otherwise
    );
  }
  let node = drawing.root;
  while (node.fork) node = isAbove(node.fork) ? node.fork.above : node.fork.atMost;
  return node;
}

test.each(["tree", "indicator-rules"])(
  "the drawn %s is what predicts, in the features' own units",
  (name) => {
    const dataset = datasetWith({ model: name, scaling: "robust" });
    const model = fitOnEverything(dataset);
    const { drawing } = reportOn(dataset, model);
    const outcomes = [400, 560, 700, 820, 5500, 5999].map((last) => {
      const { chances, features } = explain(dataset, model, {
        seriesId: "0",
        time: market.candles.time[last],
      });
      expect(readDrawing(drawing, features).chances).toEqual(
        chances.map((chance) => expect.closeTo(chance, 5)),
      );
      return chances.indexOf(Math.max(...chances));
    });
    expect(new Set(outcomes).size).toBeGreaterThan(2);
  },
);

test("contributions add up to the prediction, and come only from the features that were kept", () => {
  const dataset = datasetWith({ preselection: "mutual-information", keptFeatures: 5 });
  const model = fitOnEverything(dataset);
  const { chances, usual, features, candles } = explain(dataset, model, { seriesId: "0" });
  expect(candles.at(-1).time).toBe(market.candles.time.at(-1));
  expect(usual + sum(features.map(({ contribution }) => contribution))).toBeCloseTo(Math.max(...chances), 4);
  const names = (some) => new Set(some.map(({ name }) => name));
  expect(names(features.filter(({ contribution }) => contribution !== 0))).toEqual(
    names(reportOn(dataset, model).features),
  );
  expect(model.fitted.kept).toHaveLength(5);
  expect(() => explain(dataset, model, { seriesId: "0", time: 0 })).toThrow("first whole window");
});

test("later labels cannot reach earlier predictions through preselection or balancing", () => {
  const settings = { preselection: "validation", balancing: "undersample", scaling: "range" };
  const confidences = (given) => {
    const dataset = datasetWith(settings, given);
    return predictRows(dataset, walkForward(dataset, false), () => {})[0].probabilities.slice(
      0,
      answers[30].last * dataset.project.classes.length,
    );
  };
  expect(confidences(answers)).toEqual(confidences(answers.slice(0, 30)));
});

test("the live round preselects too", () => {
  const dataset = datasetWith({ preselection: "correlation", keptFeatures: 4 });
  const learner = createWindowLearner(
    [market],
    dataset.learnerSettings(),
    spreadWindows(dataset.frame.train),
  );
  const labels = dataset.labelledWindows(dataset.trainingLabels());
  const { picks, model } = learner.round({ labels, taken: [], batchSize: 5, seed: 1 });
  expect([picks.length, model.fitted.kept.length]).toEqual([5, 4]);
});

test("clusters find the planted regimes without labels, and keep out of the hold-out", () => {
  const clusters = clustersOf(datasetWith({}, []), { seriesId: "0", count: 6 });
  const charts = clusters.flatMap((cluster) => cluster.charts);
  const regimeOf = (candles) => plantedRegime(market.candles.time.indexOf(candles[24].time)).name;
  expect(sum(clusters.map(({ share }) => share))).toBeCloseTo(1);
  expect(new Set(clusters.map((cluster) => regimeOf(cluster.charts[0]))).size).toBe(4);
  expect(charts.every((candles) => candles.length === 48 && candles.at(-1).time < project.cut)).toBe(true);
});

test("a simulation runs with the fitting steps", () => {
  const oracle = { classNames: ["a", "b", "c", "d"], lookahead: 0, notes: [] };
  const dataset = datasetWith({ preselection: "significance", keptFeatures: 3 });
  const labels = dataset.labelledWindows(dataset.labels());
  const experiment = windowExperiment([market], { ...oracle, labels }, dataset.learnerSettings());
  const { pool, answers: classes } = experiment;
  const examples = {
    features: pool.features,
    classes,
    weights: new Float32Array(classes.length).fill(1),
    classCount: 4,
  };
  expect(experiment.modelNamed("softmax").fit(examples, pool.reference, seededRandom(1)).kept).toHaveLength(
    3,
  );
});
