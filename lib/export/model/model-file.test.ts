import { expect, test } from "vitest";
import { modelsFor } from "#lib/learning/models/registry.ts";
import { Dataset } from "#lib/tasks/dataset.ts";
import { spreadWindows } from "#lib/tasks/frame.ts";
import { fitOnEverything, guessesOf } from "#lib/tasks/predictions.ts";
import { valueOn } from "#lib/tasks/scale.ts";
import { targetOf } from "#lib/tasks/window-space.ts";
import { temporaryFile } from "#lib/testing/files.ts";
import { labelledDataset } from "#lib/testing/labelled-dataset.ts";
import { syntheticMarket } from "#lib/testing/markets.ts";
import { fromFloat32 } from "../table.ts";
import { candlesTable } from "../tables/candles.ts";
import { recordsOf } from "../table.ts";
import { readModelFile, writeModelJson } from "./model-file.ts";
import { predictionsTable } from "./predictions.ts";
import { saveModel } from "./saved-model.ts";

const market = syntheticMarket(900);
const read = (text) => readModelFile(temporaryFile(text, "model.json").path);

test.each([
  ...["regime", "score"].flatMap((task) =>
    modelsFor(targetOf(task)).map(({ name }) => [task, { model: name }]),
  ),
  ["event", {}],
  ["regime", { model: "knn", scaling: "robust", balancing: "weights", preselection: "correlation" }],
])(
  "for %ss, a model read from its file predicts as the app's in-sample export: %j",
  async (task, fitting) => {
    const dataset = labelledDataset(market, task, fitting);
    const rows = [...recordsOf(predictionsTable(await read(writeModelJson(saveModel(dataset))), market))];
    const exported = [
      ...recordsOf(await candlesTable(dataset, { predictions: "in-sample" }, () => {})),
    ].slice(47);
    const guesses = guessesOf(fitOnEverything(dataset), spreadWindows([{ first: 47, last: 899 }]));
    expect(rows).toEqual(
      exported.map(({ time, available_at, in_sample, predicted, predicted_code, confidence }, row) => {
        const { probabilities } = guesses[row];
        const common = { time, available_at, in_sample };
        if (task === "score")
          return { ...common, value: expect.closeTo(valueOn(dataset.steps, probabilities), 5) };
        const chances = dataset.project.classes.map(({ name }, c) => [
          `p_${name}`,
          fromFloat32(probabilities[c]),
        ]);
        return {
          ...common,
          predicted,
          predicted_code,
          confidence: expect.closeTo(confidence, 3),
          ...Object.fromEntries(chances),
        };
      }),
    );
  },
);

const saved = saveModel(labelledDataset(market, "regime", { model: "tree" }));
const text = writeModelJson(saved);

test("candles that the fit never read are out of sample, across blocks", () => {
  const longer = syntheticMarket(17_000);
  const rows = [...recordsOf(predictionsTable(saved, longer))];
  expect(rows.map(({ time }) => time)).toEqual(Array.from(longer.candles.time).slice(47));
  expect(rows.findIndex((row) => !row.in_sample)).toBe(900 - 47);
});

test("a file that was laid out again, with its keys in another order, is the same model", async () => {
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).toReversed()) : value;
  const laidOut = `\uFEFF${JSON.stringify(JSON.parse(text), reversed, 4).replaceAll("\n", "\r\n")}`;
  expect(await read(laidOut)).toEqual(await read(text));
});

test.each([
  ["an empty file", "", "is not a Candlemark model"],
  ["candles", "time,close\n1,2\n", "is not a Candlemark model"],
  ["other JSON", '{"version": 7}', "is not a Candlemark model"],
  ["null", "null", "is not a Candlemark model"],
  ["half a file", text.slice(0, text.length / 2), "is damaged"],
  ["a changed parameter", text.replace(/("child":\{"int32":\[)1/, "$10"), "is damaged"],
  ["a missing field", text.replace(/ {2}"scaling".*\n/, ""), "is damaged"],
  ["a later version", text.replace('"version": 1', '"version": 2'), "was saved by a newer"],
  [
    "an unknown model",
    writeModelJson({ ...saved, model: { ...saved.model, name: "oracle" } }),
    "was saved by a newer",
  ],
  [
    "other features",
    writeModelJson({ ...saved, features: { set: "default", names: ["x"] } }),
    "was saved by a newer",
  ],
])("%s is refused", async (_, contents, message) => {
  await expect(read(contents)).rejects.toThrow(`model.json ${message}`);
});

test("one answer is not yet a model", () => {
  const { project, markets, log } = labelledDataset(market, "regime");
  expect(() => saveModel(new Dataset(project, markets, log.slice(0, 3)))).toThrow("two different answers");
});
