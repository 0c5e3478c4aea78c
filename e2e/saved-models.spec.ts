import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { changeProject } from "#lib/api/endpoints/projects.ts";
import { CLI } from "#lib/testing/server.ts";
import { expect, expectAccessible, exportedRows, labelledProject, marketCsv, test } from "./fixtures.ts";

test("an analyst saves the model, and it predicts a file as the app does", async ({ page, server }) => {
  const id = await labelledProject(server);
  const candlemark = (...words: string[]) =>
    execFileSync(process.execPath, [CLI, "--data", ".", ...words], {
      cwd: server.data,
      maxBuffer: 1e8,
    }).toString();
  async function save(format: string) {
    const downloading = page.waitForEvent("download");
    await page.getByRole("button", { name: `Save as ${format}` }).click();
    const download = await downloading;
    expect(download.suggestedFilename()).toBe(`TEST-regimes-model.${format.toLowerCase()}`);
    return download.path();
  }

  await page.goto(`/projects/${id}/lab/model`);
  const model = await save("JSON");
  await expect(page.getByText("Saved a model of 100 labels.")).toBeVisible();
  writeFileSync(path.join(server.data, "candles.csv"), marketCsv);
  const predicted: { predicted: string }[] = JSON.parse(
    candlemark("predict", model, "candles.csv", "--json"),
  );
  const exported = await exportedRows(server, id, { table: "candles", predictions: "in-sample" });
  expect(predicted.map((row) => row.predicted)).toEqual(exported.slice(47).map((row) => row.predicted));

  const source = readFileSync(await save("C"), "utf8");
  expect(source).toContain('{"trending up", "trending down", "ranging", "volatile"}');
  candlemark("save-model", "TEST regimes", "--out", "model.c");
  expect(readFileSync(path.join(server.data, "model.c"), "utf8")).toBe(source);

  await server.call(changeProject, { id, body: { settings: { model: "knn" } } });
  await page.reload();
  await expect(page.getByText(/knn model cannot be written as C. These can: default, softmax/)).toBeVisible();
  await expect(page.getByRole("button", { name: "Save as C" })).toBeDisabled();
  await expectAccessible(page);
});
