import { describe, expect, test } from "vitest";
import { featureSets } from "#lib/features/registry.ts";
import { modelsFor } from "#lib/learning/models/registry.ts";
import { scale } from "#lib/learning/scaling.ts";
import { fromRows, toRows } from "#lib/market/candles.ts";
import { DAY, HOUR } from "#lib/market/time.ts";
import { fitOnEverything } from "#lib/tasks/predictions.ts";
import { featureSetFor, targetOf } from "#lib/tasks/window-space.ts";
import { compileC, compileForWindows } from "#lib/testing/c-program.ts";
import { labelledDataset } from "#lib/testing/labelled-dataset.ts";
import { syntheticMarket } from "#lib/testing/markets.ts";
import { saveModel } from "../model/saved-model.ts";
import { modelsInC } from "./registry.ts";
import { writeC } from "./write-c.ts";

const taught = syntheticMarket(1300);
const fresh = syntheticMarket(1300, { seed: 2 });
const edited = (edit) => ({
  ...fresh,
  candles: fromRows(toRows(fresh.candles).map((row, i) => ({ ...row, ...edit(row, i) }))),
});
const repriced = (price) =>
  edited(({ open, high, low, close }, i) => ({
    open: price(open, i),
    high: price(high, i),
    low: price(low, i),
    close: price(close, i),
  }));
const markets = Object.entries({
  usual: fresh,
  gaps: edited(({ time, open, low }, i) => ({
    time: time + Math.floor(i / 7) * 2 * DAY,
    open: i % 7 === 0 ? low : open,
  })),
  split: { ...repriced((price, i) => (i < 100 ? price : price / 3)), breaks: [fresh.candles.time[100]] },
  "coarse ticks": repriced((price) => 25 * Math.round(price / 25)),
  "a halt": repriced((price, i) => (i < 700 || i > 850 ? price : 9000)),
  "all zero": repriced(() => 0),
  "crossing zero": repriced((price) => price - 11_000),
  "one low below zero": edited(({ low }, i) => ({ low: i === 60 ? -1 : low })),
  "no volume": edited(() => ({ volume: 0 })),
});
const lastsOf = ({ candles }, window) => Int32Array.from(candles.time.keys()).slice(window - 1);

function expectClose(actual, expected, describeAt) {
  expect(actual.length).toBe(expected.length);
  const at = expected.findIndex(
    (value, i) => !(Math.abs(actual[i] - value) <= 1e-4 * Math.max(1, Math.abs(value))),
  );
  expect(at < 0 ? "" : `${describeAt(at)} is ${actual[at]} in C, and ${expected[at]} in the app`).toBe("");
}

describe.each(featureSets)("the $name features in C", (set) => {
  test.each([9, 50])("equal the app's for a window of %i, on odd markets too", (window) => {
    const names = set.names(window);
    const saved = saveModel(labelledDataset(taught, "regime", { model: "softmax", features: set.name }));
    const run = compileForWindows(
      writeC({ ...saved, window, features: { set: set.name, names } }),
      `Tape tape;
       float features[FEATURES];
       const int used = MIN(count, TAPE_CANDLES);
       load_tape(&tape, candles + count - used, used, interval);
       write_features(&tape, features);
       for (int i = 0; i < FEATURES; i++) emit(features[i]);`,
    );
    for (const [name, market] of markets) {
      const { values } = set.compute(market, lastsOf(market, window), window);
      expectClose(
        run(market),
        values,

        (at) => `${name}: ${names[at % names.length]} of window ${Math.floor(at / names.length)}`,
      );
    }
  });
});

const everyModel = ["regime", "score"].flatMap((task) =>
  modelsFor(targetOf(task))
    .filter(({ name }) => modelsInC.includes(name))
    .map(({ name }) => [task, { model: name }]),
);

test.each([
  ...everyModel,
  ["event", {}],
  ["regime", { scaling: "robust", balancing: "oversample", preselection: "correlation", keptFeatures: 5 }],
  [
    "regime",
    {
      model: "neural-net",
      modelSettings: { layers: 3, neurons: 9, activation: "logistic" },
      preselection: "significance",
    },
  ],
  ["regime", { model: "svm", modelSettings: { kernel: "sigmoid" }, scaling: "range" }],
  ["score", { model: "svm", modelSettings: { kernel: "linear" } }],
  ["regime", { model: "candle-patterns", modelSettings: { candles: 4, support: 1, tolerance: 0 } }],
  ["regime", { model: "candle-patterns", modelSettings: { support: 1000 } }],
  ["regime", { model: "indicator-rules", modelSettings: { support: 1000 } }],
])("for %ss, a model in C predicts as the app does: %j", (task, fitting) => {
  const dataset = labelledDataset(taught, task, fitting);
  const run = compileForWindows(
    writeC(saveModel(dataset)),
    `double outputs[CANDLEMARK_OUTPUTS];
     const int likeliest = candlemark_predict(candles, count, interval, outputs);
     if (likeliest < 0) return 1;
     for (int c = 0; c < CANDLEMARK_OUTPUTS; c++) {
       if (outputs[c] > outputs[likeliest]) return 1;
       emit(outputs[c]);
     }`,
  );
  const { space, fitted } = fitOnEverything(dataset);
  const { window } = dataset.project;
  for (const [name, market] of markets) {
    const features = featureSetFor(dataset.learnerSettings()).compute(
      market,
      lastsOf(market, window),
      window,
    );
    const { values, columns } = fitted.predict(scale(space.scaling, features));
    const onScale = values.map((value) => Math.max(-2, Math.min(2, value)));
    expectClose(run(market), onScale, (at) => `${name}: window ${Math.floor(at / columns)}`);
  }
});

test("class names come out of the compiled file as they went in, and the project's name stays out of it", () => {
  const names = ['"; system("x"); /* */ //\\', "??/\n#error ??) ??=\r", "\u00017 %s \\x41 \u202E", "上昇 📈"];
  const saved = saveModel(labelledDataset(taught, "regime", { model: "tree" }));
  const classes = names.map((name, code) => ({ name, code: 10 + code }));
  const source = writeC({ ...saved, project: "*/ #error", classes });
  expect(source).toMatch(/^[ -~\n]+$/);
  const run = compileC(
    source,
    `#include <stdio.h>
     #define CANDLEMARK_HEADER_ONLY
     #include "model.c"
     int main(void) {
       for (int c = 0; c < CANDLEMARK_CLASSES; c++) printf("%d:%s|", candlemark_class_codes[c], candlemark_class_names[c]);
       return 0;
     }\n`,
    { linked: true },
  );
  expect(run().toString()).toBe(classes.map(({ name, code }) => `${code}:${name}|`).join(""));
});

test("the C refuses too few candles, candles out of order and a price that is no number", () => {
  const run = compileC(
    writeC(saveModel(labelledDataset(taught, "score", { model: "linear" }))),
    `#include <stdio.h>
     #include "model.c"
     int main(void) {
       candlemark_candle candles[50];
       double score;
       for (int i = 0; i < 50; i++) candles[i] = (candlemark_candle){i * ${HOUR}LL, 2, 3, 1, 2, 0, 0};
       printf("%d ", candlemark_predict(candles, 48, ${HOUR}, &score));
       printf("%d ", candlemark_predict(candles, 47, ${HOUR}, &score));
       candles[49].time = 0;
       printf("%d ", candlemark_predict(candles, 50, ${HOUR}, &score));
       candles[3].close = NAN;
       printf("%d", candlemark_predict(candles, 49, ${HOUR}, &score));
       return 0;
     }\n`,
  );
  expect(run().toString()).toBe("0 -1 -1 -1");
});

test("only neighbours, clusters and naive Bayes have no C, and they name the models that do", () => {
  const without = [...modelsFor("classes"), ...modelsFor("scores")].filter(
    ({ name }) => !modelsInC.includes(name),
  );
  expect(new Set(without.map(({ name }) => name))).toEqual(new Set(["knn", "k-means", "naive-bayes"]));
  expect(() => writeC(saveModel(labelledDataset(taught, "score", { model: "knn" })))).toThrow(
    /knn model cannot be written as C.* default, neural-net, .*linear, polynomial\./,
  );
});
