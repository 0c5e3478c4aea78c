import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { curve } from "#lib/api/endpoints/progress.ts";
import { CLI } from "#lib/testing/server.ts";
import {
  answer,
  expect,
  expectAccessible,
  exportedRows,
  marketCsv,
  shownSample,
  test,
  truthAt,
} from "./fixtures.ts";

test("the demo is one click from its first sample", async ({ page }) => {
  await page.goto("/");
  await expect(page.getByRole("button", { name: "Open the demo" })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Open the demo" }).click();
  await expect(page.getByRole("heading", { name: "S&P 500 · 1d" })).toBeVisible();
  await expectAccessible(page);
});

test("an analyst labels, reads the curve, opens a confusion cell and exports", async ({ page, server }) => {
  const { id, classes } = await server.projectOn(marketCsv);
  await page.goto(`/projects/${id}/progress`);
  await expect(page.getByText("Too few test labels for a figure: 0 of 10")).toBeVisible();
  await page.getByRole("link", { name: "Label", exact: true }).click();
  for (let count = 0; count < 70; count++) {
    const truth = truthAt((await page.locator("[data-sample] time").getAttribute("datetime"))!);
    await answer(page, classes.find(({ name }) => name === truth)!.key);
  }
  await expect(page.getByRole("region", { name: "Last answer" })).toContainText("Model");
  await expect(page.getByText("All saved")).toBeVisible();

  const latest = (await server.call(curve, { id })).points.at(-1)!;
  expect(latest).toMatchObject({ labels: 56, answers: 70, testLabels: 14 });
  expect(latest.balancedAccuracy).toBeGreaterThan(latest.baseline);

  await page.getByRole("link", { name: "Progress" }).click();
  await expect(page.getByRole("columnheader", { name: "Recall" })).toBeVisible();
  await expectAccessible(page);
  const cell = page.getByRole("button", { name: /^You said/, disabled: false }).first();
  const count = Number(await cell.textContent());
  await cell.click();
  await expect(page.getByRole("dialog").getByRole("figure")).toHaveCount(count);
  await page.keyboard.press("Escape");

  await page.getByRole("link", { name: "Export" }).click();
  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download" }).click();
  const fromPage = readFileSync(await (await downloading).path(), "utf8");
  expect(fromPage.trim().split("\n")).toHaveLength(71);
  const out = path.join(server.data, "labels.csv");
  execFileSync(process.execPath, [CLI, "export", "TEST regimes", "--data", server.data, "--out", out]);
  expect(readFileSync(out, "utf8")).toBe(fromPage);
});

test("skip, unsure, a note and undo each do what they say", async ({ page, server }) => {
  const { id } = await server.projectOn(marketCsv);
  await page.goto(`/projects/${id}`);
  await answer(page, "s");
  await answer(page, "u");
  await page.keyboard.press("n");
  await page.keyboard.type("=1+2 <b>news</b>");
  await page.keyboard.press("Enter");
  const sample = await answer(page, "1");
  await page.keyboard.press("z");
  expect(await shownSample(page)).toBe(sample);
  await expect(page.getByLabel("Note")).toHaveValue("=1+2 <b>news</b>");
  await answer(page, "4");
  await expect(page.getByText("All saved")).toBeVisible();
  expect(await exportedRows(server, id)).toMatchObject([
    { id: sample, class: "volatile", note: "'=1+2 <b>news</b>" },
  ]);
  await page.getByRole("link", { name: "Progress" }).click();
  await expect(page.getByText("1 skipped, 1 unsure")).toBeVisible();
});

test("more context goes left only, and the keys are listed", async ({ page, server }) => {
  const { id } = await server.projectOn(marketCsv);
  const charts: {
    end: number;
    candles: { time: number; close: number }[];
    longer: { candles: { close: number }[] };
  }[] = [];
  page.on("response", async (response) => {
    if (response.url().includes("/chart")) charts.push(await response.json());
  });
  await page.goto(`/projects/${id}`);
  await shownSample(page);
  const widened = page.waitForResponse(/chart\?context=4/);
  await page.keyboard.press("c");
  const { candles } = await (await widened).json();
  await expect(
    page.getByRole("figure", { name: `The sample, among ${candles.length} candles` }),
  ).toBeVisible();
  await page.keyboard.press("o");
  await expect(page.getByRole("figure", { name: "The longer timeframe" })).toBeHidden();
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toContainText("Zoom in");
  expect(charts.length).toBeGreaterThan(4);
  for (const chart of charts) {
    expect(chart.candles.at(-1)!.time).toBe(chart.end);
    expect(chart.longer.candles.at(-1)!.close).toBe(chart.candles.at(-1)!.close);
  }
});

test("a project is made on two series with classes of the analyst's own", async ({ page, server }) => {
  await server.projectOn(marketCsv, {}, "ONE");
  await server.projectOn(marketCsv, {}, "TWO");
  await page.goto("/");
  await page.getByRole("link", { name: "New project" }).click();
  await page.getByRole("checkbox", { name: /ONE/ }).check();
  await page.getByLabel("Window").fill("24");
  await page.getByRole("button", { name: "Add a class" }).click();
  await page.getByLabel("Name of class 5").fill("<i>squeeze</i>");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Start labelling" }).click();
  await answer(page, "5");
  await expect(page.getByRole("region", { name: "Last answer" })).toContainText("<i>squeeze</i>");

  await page.getByRole("link", { name: "Settings" }).click();
  await page.getByLabel("Name of class 5").fill("coil");
  await page.getByRole("button", { name: "Save classes" }).click();
  await expect(page.getByText("Saved.", { exact: true })).toBeVisible();
  await expectAccessible(page);
  const [row] = await exportedRows(server, page.url().split("/").at(-2)!);
  expect(row.class).toBe("coil");
  expect(Date.parse(row.end) - Date.parse(row.start)).toBe(23 * 3_600_000);
});
