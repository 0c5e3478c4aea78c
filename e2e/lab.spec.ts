import type { Page } from "@playwright/test";
import { changeProject, getProject } from "#lib/api/endpoints/projects.ts";
import { candlesToCsv, randomWalk } from "#lib/testing/markets.ts";
import { expect, expectAccessible, labelledProject, marketCsv, test } from "./fixtures.ts";

const run = (page: Page) => page.getByRole("button", { name: "Run" }).click();
const card = (page: Page, name: string) => page.getByRole("region", { name, exact: true });

test("an analyst compares models, adopts one, and reads it", async ({ page, server }) => {
  const id = await labelledProject(server);
  await page.goto(`/projects/${id}/progress`);
  await page.getByRole("link", { name: "Lab", exact: true }).click();
  await page.getByRole("checkbox", { name: "tree" }).check();
  await page.getByText("Settings and variants").click();
  await page.locator("summary", { hasText: /^tree$/ }).click();
  await page.getByLabel("Depth").fill("3");
  await run(page);
  await expect(card(page, "An edge over the baseline")).toContainText("In 1 comparison on this project");
  await expect(card(page, "Folds").getByRole("rowheader")).toHaveText(["1", "2", "3", "4", "5"]);
  await expectAccessible(page);

  await page.getByRole("button", { name: "Adopt tree (depth 3)" }).click();
  await expect(page.getByRole("row", { name: /^tree/ })).toContainText("In use");
  expect((await server.call(getProject, { id })).settings).toMatchObject({
    model: "tree",
    modelSettings: { depth: 3 },
  });
  await page.getByRole("link", { name: "Model", exact: true }).click();
  await expect(card(page, "Tree")).toContainText(/>\s-?[\d.]+\?/);
  await expect(card(page, "Tree")).toContainText("trending up");
  await page.getByLabel("Window ending").fill("2020-01-06T00:00");
  await expect(card(page, "What drove one prediction")).toContainText(/2020-01-06 00:00: ?trending up/);
  await expectAccessible(page);

  await server.call(changeProject, { id, body: { settings: { model: "candle-patterns" } } });
  await page.reload();
  await expect(card(page, "Patterns").getByRole("figure").first()).toContainText("labels");

  await page.getByRole("link", { name: "Change the model" }).click();
  await page.getByLabel(/^Model/).selectOption("indicator-rules");
  await page.getByLabel("Preselection").selectOption("correlation");
  await page.getByLabel("Features kept").fill("4");
  await page.getByRole("button", { name: "Save settings" }).click();
  await expect(page.getByText("Saved.", { exact: true })).toBeVisible();
  await page.goto(`/projects/${id}/lab/model`);
  await expect(card(page, "Rules").getByRole("rowheader").first()).toHaveText(/^if \w+ [>≤] /);
  await expect(card(page, "Which features matter").getByRole("rowheader")).toHaveCount(4);
});

test("a random walk shows no edge, and every try is counted", async ({ page, server }) => {
  const { id } = await server.projectOn(candlesToCsv(randomWalk(3000, 1).candles));
  await page.goto(`/projects/${id}/lab`);
  await run(page);
  await expect(page.getByRole("main").getByRole("alert")).toContainText("need at least 35 training labels");
  await page.getByLabel("Answers from").selectOption("forward-return");
  await run(page);
  await expect(card(page, "No edge shown")).toContainText("In 1 comparison");
  await page.getByRole("checkbox", { name: "softmax" }).check();
  await page.getByRole("checkbox", { name: "default" }).uncheck();
  await page.getByLabel("Walk forward").selectOption("rolling");
  await page.getByLabel("Shuffled-label test").selectOption("19");
  await run(page);
  await expect(card(page, "No edge shown")).toContainText(/p = [01]\.\d\d.*In 2 comparisons/);
});

test("an analyst sees what the classes are worth, and trades them", async ({ page, server }) => {
  await page.goto(`/projects/${await labelledProject(server)}/lab/worth`);
  await run(page);
  await expect(
    page
      .getByRole("row", { name: /^trending up/ })
      .getByRole("cell")
      .nth(1),
  ).toHaveText(/^\+/);
  await expect(
    page
      .getByRole("row", { name: /^trending down/ })
      .getByRole("cell")
      .nth(1),
  ).toHaveText(/^-/);
  await expect(page.getByText("No trades.")).toBeVisible();
  await page.getByLabel("Position when trending up").selectOption("long");
  await page.getByLabel("Cost").fill("7");
  await run(page);
  await expect(card(page, "Trading the classes")).toContainText("7 basis points");
  await expect(
    page
      .getByRole("row", { name: /^Trading the classes/ })
      .getByRole("cell")
      .first(),
  ).toHaveText(/^\+/);
  await expectAccessible(page);
  await page.reload();
  await expect(page.getByLabel("Position when trending up")).toHaveValue("long");
});

test("an analyst names classes from clusters, which never replace labelled ones", async ({
  page,
  server,
}) => {
  const nameClusters = async (id: string, button: string) => {
    await page.goto(`/projects/${id}/lab/clusters`);
    for (const [index, name] of ["calm", "rally", "Calm"].entries())
      await page.getByLabel(`Cluster ${index + 1}`, { exact: true }).fill(name);
    await expectAccessible(page);
    await page.getByRole("button", { name: button }).click();
    await expect(page.getByRole("button", { name: /rally/ })).toBeVisible();
    return (await server.call(getProject, { id })).classes.map(({ name }) => name);
  };
  const labelled = await labelledProject(server);
  expect(await nameClusters(labelled, "Start a new project")).toContain("ranging");
  const { id } = await server.projectOn(marketCsv, {}, "OTHER");
  expect(await nameClusters(id, "Use as this project's classes")).toEqual(["calm", "rally"]);
});

test("a project on forward returns is traded with no labelling", async ({ page, server }) => {
  const walk = candlesToCsv(randomWalk(3000, 1, 0.8).candles);
  const { id } = await server.projectOn(walk, { forwardReturn: {} });
  await page.goto(`/projects/${id}/lab/worth`);
  await expect(page.getByLabel("Position when buy")).toHaveValue("long");
  await expect(page.getByLabel("Position when sell")).toHaveValue("short");
  await run(page);
  const profitFactor = page
    .getByRole("row", { name: /^Trading the classes/ })
    .getByRole("cell")
    .last();
  expect(Number(await profitFactor.textContent())).toBeGreaterThan(1);
  await expect(page.getByRole("rowheader", { name: "Buy and hold" })).toBeVisible();
});

test("a score project's models are set against predicting the mean", async ({ page, server }) => {
  const walk = candlesToCsv(randomWalk(6000, 1, 0.8).candles);
  const { id } = await server.projectOn(walk, { task: "score", forwardReturn: {} });
  await page.goto(`/projects/${id}/lab`);
  await page.getByRole("checkbox", { name: "linear" }).check();
  await expect(page.getByRole("checkbox", { name: "softmax" })).toHaveCount(0);
  await run(page);
  await expect(card(page, "An edge over the baseline")).toContainText(/Error \(RMS\).*Predicting the mean/);
  await page.getByRole("link", { name: "Model", exact: true }).click();
  await expect(card(page, "Which features matter")).toContainText("Mean change in the score");
  await expect(card(page, "What drove one prediction")).toContainText(/usually -?\d/);
});
