import { expect, test } from "vitest";
import { toIso } from "#lib/market/time.ts";
import { temporaryFile } from "#lib/testing/files.ts";
import { plantedSentiment, syntheticHeadlines } from "#lib/testing/headlines.ts";
import { simulateHeadlines } from "./simulate-headlines.ts";

const { text, time } = syntheticHeadlines(200);
const lines = text.map((each) => `"${each}",${plantedSentiment(each)}`);
const fileOf = (...rows) => temporaryFile(rows.flat().join("\n")).path;
const plan = {
  features: "default",
  strategies: ["default"],
  models: ["default"],
  budget: 30,
  batch: 10,
  seeds: 2,
  noise: 0,
};

test("a test file is used whole, and what was left out is counted", async () => {
  const headlines = fileOf("text,label", lines.slice(0, 155), "Nobody has judged this one,");
  const held = fileOf(
    "Headline,Sentiment",
    lines.slice(150).map((line) => line.toUpperCase()),
  );
  const result = await simulateHeadlines({ ...plan, headlines, test: held });
  expect(result).toMatchObject({
    trainingSamples: 150,
    testSamples: 50,
    classNames: ["bearish", "bullish", "neutral"],
  });
  expect(result.runs[0].curve.at(-1).balancedAccuracy).toBeGreaterThan(0.9);
  expect(result.notes).toEqual([
    "Left out 1 row with no label or no usable text.",
    "Left out 5 near-duplicates.",
  ]);
});

test("one file is split by time, or at random even if it is sorted by label", async () => {
  const dated = fileOf(
    "time,text,label",
    lines.map((line, row) => `${toIso(time[row])},${line}`),
  );
  expect(await simulateHeadlines({ ...plan, headlines: dated, testFrom: time[120] })).toMatchObject({
    testSamples: 80,
  });
  const sorted = fileOf(
    "text,label",
    lines.toSorted((a, b) => plantedSentiment(a).localeCompare(plantedSentiment(b))),
  );
  const { testSamples, majority } = await simulateHeadlines({ ...plan, headlines: sorted });
  expect([testSamples, majority.balancedAccuracy]).toEqual([60, expect.closeTo(1 / 3)]);
});

test.each([
  [["text", ...text], {}, "found no label column"],
  [["text,label", ...lines], { models: ["forest"] }, "default, softmax, characters, word-list"],
  [["text,label", ...lines], { testFrom: 0 }, "have no times"],
  [["text,label", lines[0]], {}, "the test needs two classes"],
])("refuses with advice: %#", async (rows, changes, advice) => {
  await expect(simulateHeadlines({ ...plan, ...changes, headlines: fileOf(rows) })).rejects.toThrow(advice);
});
