import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { writeModelJson } from "#lib/export/model/model-file.ts";
import { saveModel } from "#lib/export/model/saved-model.ts";
import { DAY } from "#lib/market/time.ts";
import { temporaryFile } from "#lib/testing/files.ts";
import { labelledDataset } from "#lib/testing/labelled-dataset.ts";
import { candlesToCsv, syntheticMarket } from "#lib/testing/markets.ts";

const market = syntheticMarket(1100);
const model = writeModelJson(saveModel(labelledDataset(market, "regime")));

async function predict(candles, ...flags) {
  const { path } = temporaryFile(model);
  const data = `${path}-folder`;
  const main = join(import.meta.dirname, "main.ts");
  const operands = [path, temporaryFile(candles, "c.csv").path];
  const printed = await promisify(execFile)(process.execPath, [
    main,
    "--data",
    data,
    "predict",
    ...operands,
    ...flags,
  ]);
  expect(existsSync(data)).toBe(false);
  return printed;
}

test("it prints CSV, with no data folder", async () => {
  const { stdout, stderr } = await predict(candlesToCsv(market.candles));
  const lines = stdout.trimEnd().split("\n");
  expect(lines).toHaveLength(1 + 1100 - 47);
  expect(lines[0]).toBe(
    "time,available_at,predicted,predicted_code,confidence,p_trending up,p_trending down,p_ranging,p_volatile,in_sample",
  );
  expect(lines[53]).toMatch(
    /^2020-01-05T03:00:00.000Z,2020-01-05T04:00:00.000Z,trending up,0,0\.\d+,.*,true$/,
  );
  expect(stderr).toBe("");
});

test("it takes the reading flags, and tells of a bad row, another interval and a short history", async () => {
  const daily = candlesToCsv(syntheticMarket(60, { interval: DAY, start: Date.UTC(2021, 0, 1) }).candles);
  const local = `${daily.replaceAll("T00:00:00.000Z", " 09:00")}2021-04-01 09:00,5,4,6,5,1\n`;
  const { stdout, stderr } = await predict(local, "--timezone", "Asia/Tokyo", "--json");
  const rows = JSON.parse(stdout);
  expect(rows).toHaveLength(13);
  expect(rows[0]).toMatchObject({
    time: "2021-02-17T00:00:00.000Z",
    predicted: "trending up",
    in_sample: false,
  });
  expect(stderr).toContain("Left out 1 row. The first: c.csv, line 62");
  expect(stderr).toContain("learnt from 1h candles, but those of c.csv are 1d");
  expect(stderr).toContain("c.csv has 60 candles, and the features look back over 1,056");
});

test("a file shorter than the window is refused", async () => {
  await expect(predict(candlesToCsv(syntheticMarket(47).candles))).rejects.toMatchObject({
    stdout: "",
    stderr: "c.csv has 47 candles, and the model's window is 48. Give a longer history.\n",
  });
});
