// Every model beside scikit-learn, on the same matrices: accuracy from 300 labels, and the time to fit them and
// score 100,000 samples. node bench/models.ts --data DIR --python PATH
import { mkdtempDisposableSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { aligned } from "#lib/cli/simulate-text.ts";
import { createMatrix, selectRows, type Matrix } from "#lib/learning/matrix.ts";
import { chooseModel, modelsFor } from "#lib/learning/models/registry.ts";
import { checkModelSettings } from "#lib/learning/models/settings.ts";
import { seededRandom } from "#lib/learning/random.ts";
import type { Experiment } from "#lib/learning/simulation/experiment.ts";
import { targetOf } from "#lib/tasks/window-space.ts";
import { runPython } from "./learning/setup.ts";
import { drawLabels, experimentOn, mean, pointsOf, readSources, testPoints } from "./models/cases.ts";

const LABELS = 300;
const POOL = 100_000;
const SEEDS = [1, 2];
const REPEATS = 7;

const sources = await readSources();
const casesFor = (model?: string) =>
  sources.flatMap((source) => {
    const experiment = experimentOn(source, model);
    return SEEDS.map((seed) => ({
      name: `${source.name}.${seed}`,
      target: targetOf(source.task),
      experiment,
      seed,
    }));
  });
const cases = casesFor();
const entries = (["classes", "scores"] as const).flatMap((target) =>
  modelsFor(target).map((model) => ({ model, target })),
);

/** The training windows in order of time, over and over. */
function poolOf({ pool: { features } }: Experiment): Matrix {
  return selectRows(
    features,
    new Int32Array(POOL).map((_, row) => row % features.rows),
  );
}

/** For each entry: each case's predictions by each variant, and each variant's time. */
function runPeer(): { predictions: number[][][]; times: number[] }[] {
  using folder = mkdtempDisposableSync(join(tmpdir(), "candlemark-models-"));
  const write = (name: string, contents: Float32Array | string): void =>
    writeFileSync(join(folder.path, name), contents);
  for (const { name, experiment, seed } of cases) {
    const { features, classes, values } = drawLabels(experiment, LABELS, seed);
    write(`${name}.labelled`, features.values);
    write(`${name}.answers`, values ?? Float32Array.from(classes));
    write(`${name}.reference`, experiment.pool.reference.values);
    write(`${name}.test`, experiment.test.features.values);
  }
  const pool = poolOf(cases[0].experiment);
  write("pool", pool.values);
  const plan = {
    columns: pool.columns,
    repeats: REPEATS,
    cases: cases.map(({ name, target }) => ({ name, scores: target === "scores" })),
    models: entries.map(({ model, target }) => ({
      name: model.name,
      scores: target === "scores",
      settings: checkModelSettings(model),
    })),
  };
  write("plan.json", JSON.stringify(plan));
  runPython(join(import.meta.dirname, "models/peer.py"), folder.path);
  return JSON.parse(readFileSync(join(folder.path, "results.json"), "utf8"));
}

function asPredictions({ values, classNames }: Experiment, answers: number[]): Matrix {
  const predictions = createMatrix(answers.length, classNames.length);
  answers.forEach((answer, row) => {
    if (values) predictions.values[row] = answer;
    else predictions.values[row * predictions.columns + answer] = 1;
  });
  return predictions;
}

const peer = runPeer();
const table = [
  ["Model", "predicts", "points", "scikit-learn", "worst file", "met", "ms", "scikit-learn", "ratio", "met"],
];
entries.forEach(({ model: { name, features }, target }, index) => {
  const model = chooseModel(name, target);
  const own = (features ? casesFor(name) : cases).filter((one) => one.target === target);
  const ours = own.map(({ experiment, seed }) => testPoints(model, experiment, LABELS, seed));

  const [{ experiment, seed }] = own;
  const [examples, pool] = [drawLabels(experiment, LABELS, seed), poolOf(experiment)];
  const times = Array.from({ length: REPEATS }, () => {
    // A copy of the reference, so that no pre-training is remembered.
    const reference = { ...experiment.pool.reference };
    const start = performance.now();
    model.fit(examples, reference, seededRandom(seed)).predict(pool);
    return performance.now() - start;
  });
  const time = Math.min(...times);

  const { predictions, times: peerTimes } = peer[index];
  const [theirs] = peerTimes
    .map((_, variant) =>
      own.map((one, i) => pointsOf(one.experiment, asPredictions(one.experiment, predictions[i][variant]))),
    )
    .sort((a, b) => mean(b) - mean(a));
  if (!theirs)
    return void table.push([name, target, mean(ours).toFixed(1), "", "", "", time.toFixed(0), "", "", ""]);
  const byFile = Map.groupBy(ours.keys(), (i) => own[i].experiment).values();
  const worst = Math.min(...byFile.map((some) => mean(some.map((i) => ours[i] - theirs[i]))));
  const ratio = time / Math.min(...peerTimes);
  table.push([
    name,
    target,
    ...[mean(ours), mean(theirs), worst].map((value) => value.toFixed(1)),
    mean(ours) >= mean(theirs) - 2 ? "yes" : "NO",
    ...[time, Math.min(...peerTimes)].map((value) => value.toFixed(0)),
    ratio.toFixed(2),
    ratio <= 0.5 ? "goal" : ratio <= 1 ? "yes" : "NO",
  ]);
});
console.log(`${aligned(table)}
Points are accuracy, or variance explained, in per cent. "Worst file" is ours less scikit-learn's where we do worst.
Targets: within two points of its more accurate variant, and no slower than its faster one; half the time is the goal.`);
