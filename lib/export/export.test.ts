import { expect, test } from "vitest";
import { mapFields } from "#lib/market/candles.ts";
import { HOUR } from "#lib/market/time.ts";
import { ExportRequest } from "#lib/schemas/export.ts";
import { Dataset } from "#lib/tasks/dataset.ts";
import { logOf, projectOn } from "#lib/testing/datasets.ts";
import { plantedRegime, syntheticMarket } from "#lib/testing/markets.ts";
import { csvLines } from "./formats/csv.ts";
import { tableMaker } from "./registry.ts";
import { recordsOf, tableOf } from "./table.ts";

const market = syntheticMarket(3000);
const project = projectOn([market]);
const answers = Array.from({ length: 45 }, (_, i) => 100 + 60 * i).map((last) => ({
  last,
  classCode: project.classes.findIndex(({ name }) => name === plantedRegime(last - 24).name),
}));

async function rowsOf(request, given = answers, on = market) {
  const parsed = ExportRequest.parse(request);
  const table = await tableMaker(project.task, parsed.table)(
    new Dataset(project, [on], logOf(on, given)),
    parsed,
    () => {},
  );
  return [...recordsOf(table)];
}

test("changing later labels and candles changes no earlier prediction", async () => {
  const CHANGE = 1500;
  const other = syntheticMarket(3500, { seed: 9 }).candles;
  const candles = mapFields((field) =>
    other[field].map((value, i) => (i < CHANGE ? market.candles[field][i] : value)),
  );
  const changed = answers
    .filter(({ last }, index) => last < CHANGE || index % 3 === 0)
    .map((answer) => (answer.last < CHANGE ? answer : { ...answer, classCode: 3 - answer.classCode }));
  const earlier = (rows) => rows.slice(0, CHANGE).map(({ predicted, confidence }) => [predicted, confidence]);
  const before = await rowsOf({ table: "candles" });
  const after = await rowsOf({ table: "candles" }, changed, { ...market, candles });
  expect(new Set(before.slice(0, CHANGE).map(({ predicted }) => predicted)).size).toBe(5);
  expect(earlier(after)).toEqual(earlier(before));
  expect(after[2500].confidence).not.toBe(before[2500].confidence);
});

test("a label stands on the candle at whose close it was known, and predictions start after the fifth", async () => {
  const rows = await rowsOf({ table: "candles" });
  expect(rows.flatMap(({ label }, index) => (label ? [index] : []))).toEqual(answers.map(({ last }) => last));
  expect(rows.slice(52, 102).map((row) => row.hindsight_label)).toEqual([
    null,
    ...Array(48).fill("trending up"),
    null,
  ]);
  expect(rows.findIndex(({ predicted }) => predicted)).toBe(answers[4].last + 1);
  expect(rows.every((row) => !row.in_sample && row.available_at === row.time + HOUR)).toBe(true);
});

test("in-sample and hindsight predictions are a choice, and are marked", async () => {
  expect(
    (await rowsOf({ table: "candles", predictions: "in-sample" })).slice(47).every((row) => row.in_sample),
  ).toBe(true);
  const painted = answers.map((answer) => ({ ...answer, role: "free", hindsight: true }));
  expect((await rowsOf({ table: "candles" }, painted)).some((row) => row.predicted || row.label)).toBe(false);
  const last = (await rowsOf({ table: "candles", predictions: "with-hindsight" }, painted)).at(-1);
  expect([typeof last.predicted, last.in_sample]).toEqual(["string", true]);
});

test("the features table has the labels' rows, with finite values", async () => {
  const [labels, features] = [await rowsOf({ table: "labels" }), await rowsOf({ table: "features" })];
  expect(features.map(({ id, split }) => [id, split])).toEqual(labels.map(({ id, split }) => [id, split]));
  const values = Object.values(features[0]).slice(10);
  expect(values.length).toBeGreaterThan(30);
  expect(values.every(Number.isFinite)).toBe(true);
});

test.each([
  ["=SUM(A1)", "'=SUM(A1)"],
  [" @cmd", "' @cmd"],
  ["-2+3", "'-2+3"],
  ["-1", "-1"],
  ["\t=1", '"\'\t=1"'],
  ['a "b",\nc', '"a ""b"",\nc"'],
])("the text %j is written to CSV as %j", (text, written) => {
  expect([...csvLines(tableOf([text], 1, { note: ["text", (item) => item] }))]).toEqual([
    "note\n",
    `${written}\n`,
  ]);
});
