import type { Page } from "@playwright/test";
import { changeProject, getProject } from "#lib/api/endpoints/projects.ts";
import { mergeClass } from "#lib/api/endpoints/review.ts";
import { answerQueue, expectRanges, paint, press } from "./edit-fixtures.ts";
import { answer, expect, expectAccessible, exportedRows, marketCsv, shownSample, test } from "./fixtures.ts";

const count = (page: Page) => page.getByRole("status", { name: "Count" });
const three = [
  [100, 140, 0],
  [200, 240, 0],
  [300, 340, 0],
];

test("labels are found by class, source, date, note and the model's disagreement", async ({
  page,
  server,
}) => {
  const project = await server.projectOn(marketCsv);
  const { id } = project;
  const planted = Array.from({ length: 40 }, (_, n) => [150 * n + 50, 150 * n + 140, [0, 2, 1, 3][n % 4]]);
  await paint(server, project, planted.with(20, [3050, 3140, 1]));
  await answerQueue(server, id, 1, { kind: "skip", note: "Exchange <b>outage</b>" });
  await answerQueue(server, id, 2, { kind: "unsure" });
  await page.goto(`/projects/${id}/labels`);
  await expect(count(page)).toHaveText("43 of 43");
  await expectAccessible(page);
  for (const [field, label, expected] of [
    ["Class", "volatile", 10],
    ["Class", "Unsure", 2],
    ["Source", "Queue", 3],
  ] as const) {
    const select = page.getByRole("combobox", { name: field });
    await select.selectOption({ label });
    await expect(count(page)).toHaveText(`${expected} of 43`);
    await select.selectOption("");
  }
  await press(page, "Escape", "/");
  await page.keyboard.type("OUTAGE");
  await expect(page.getByRole("row").nth(1)).toContainText(/skipped.*Exchange <b>outage<\/b>/);
  await page.getByLabel("Search notes").clear();
  await page.getByLabel("Has a note").check();
  await expect(count(page)).toHaveText("1 of 43");
  await page.getByLabel("Has a note").uncheck();
  await page.getByLabel("Model disagrees").check();
  await expect(page.getByRole("row", { name: /2020-05-07 02:00/ })).toContainText(
    /trending down.*trending up/,
  );
  expect(await page.getByRole("row").count()).toBeLessThan(8);
  await page.getByLabel("Model disagrees").uncheck();
  await page.getByRole("combobox", { name: "Source" }).selectOption("paint");
  await page.getByLabel("From", { exact: true }).fill("2020-01-06");
  await page.getByLabel("To", { exact: true }).fill("2020-01-09");
  await expect(count(page)).toHaveText("2 of 43");
});

test("bulk edits work by keyboard in the table and by mouse in the gallery", async ({ page, server }) => {
  const project = await server.projectOn(marketCsv);
  const { id } = project;
  await paint(server, project, three);
  await page.goto(`/projects/${id}/labels`);
  await expect(count(page)).toHaveText("3 of 3");
  await press(page, "Shift+ArrowDown", "3");
  await expectRanges(server, id, ["100-140 trending up", "200-240 ranging", "300-340 ranging"]);
  await press(page, "u", "n");
  await page.getByLabel("Text").fill("checked");
  await press(page, "Enter", "s", "End", "s", "Delete");
  await expectRanges(server, id, ["300-340 ranging"]);
  await press(page, "z", "c");
  await expect
    .poll(async () => (await exportedRows(server, id)).map(({ note }) => note))
    .toEqual(Array(3).fill("checked"));
  await expect(page.getByRole("listitem").getByRole("img", { name: /shaded/ })).toHaveCount(3);
  await expectAccessible(page);
  await page.getByLabel("Tick label 1").click();
  await page.getByLabel("Tick label 3").click({ modifiers: ["Shift"] });
  await page.getByRole("button", { name: "volatile" }).click();
  await expectRanges(server, id, ["100-140 volatile", "200-240 volatile", "300-340 volatile"]);
});

test("a label has a link and a history, and blind mode hides its market", async ({ page, server }) => {
  const { id } = await server.projectOn(marketCsv, { settings: { blind: true } }, "SECRET");
  await server.call(changeProject, { id, body: { name: "Blind" } });
  const [sample] = await answerQueue(server, id, 1, { class: "ranging" });
  const charts = page.waitForResponse(/\/range\?/);
  await page.goto(`/projects/${id}/labels`);
  await expect(count(page)).toHaveText("1 of 1");
  await press(page, "4", "o");
  await expect(page).toHaveURL(`/projects/${id}/labels?label=${sample.id}`);
  expect((await (await charts).json()).at(-1).time).toBe(Date.parse(sample.end));
  await page.reload();
  await expect(page.getByRole("table", { name: "History" }).getByRole("row")).toHaveText([
    /Answer/,
    /volatile.*Review/,
    /ranging.*Queue/,
  ]);
  await expect(page.getByRole("main")).not.toContainText(/SECRET|202[01]-/);
  await press(page, "Escape");
  await expect(page).toHaveURL(`/projects/${id}/labels`);
  await page.getByRole("button", { name: "Gallery" }).click();
  await expect(page.getByRole("listitem")).not.toContainText(/SECRET|202[01]-/);
  expect(await exportedRows(server, id)).toMatchObject([{ class: "volatile", hindsight: "false" }]);
});

test("a class with labels can be merged but not removed", async ({ page, server }) => {
  const project = await server.projectOn(marketCsv);
  await paint(server, project, three.slice(0, 2));
  await page.goto(`/projects/${project.id}/settings`);
  await page.getByRole("button", { name: "Remove class 1" }).click();
  await page.getByRole("button", { name: "Save classes" }).click();
  await expect(
    page.getByText('"trending up" has 2 labels. Merge it into another class instead.'),
  ).toBeVisible();
  await page.getByRole("button", { name: "Merge…" }).click();
  await page.getByRole("combobox", { name: "Into" }).selectOption("volatile");
  await page.getByRole("button", { name: "Merge", exact: true }).click();
  await expectRanges(server, project.id, ["100-140 volatile", "200-240 volatile"]);
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.getByRole("button", { name: "Remove class 2" }).click();
  await page.getByRole("button", { name: "Save classes" }).click();
  await expect
    .poll(async () => (await server.call(getProject, project)).classes.map(({ name }) => name))
    .toEqual(["trending down", "volatile"]);
});

test("an event project keeps its class for no event", async ({ server }) => {
  const { id, classes } = await server.projectOn(marketCsv, { task: "event" });
  const others = classes.slice(1).map(({ code, name }) => ({ code, name }));
  await expect(server.call(changeProject, { id, body: { classes: others } })).rejects.toThrow(
    "stands for no event",
  );
  await expect(server.call(mergeClass, { id, body: { code: 0, into: 1 } })).rejects.toThrow(
    "stands for no event",
  );
});

test("a split asks again in turn with new samples, and lists painted ranges", async ({ page, server }) => {
  const project = await server.projectOn(marketCsv);
  const { id } = project;
  const old = (await answerQueue(server, id, 4, { class: "trending up" })).map((sample) => sample.id);
  await paint(server, project, three.slice(0, 1));
  await page.goto(`/projects/${id}/settings`);
  await page.getByRole("button", { name: "Split…" }).click();
  await page.getByLabel("New class").fill("melt-up");
  await press(page, "Enter");
  await expect(page.getByLabel("Name of class 5")).toHaveValue("melt-up");
  expect(await exportedRows(server, id)).toHaveLength(5);
  const asked = await answerQueue(server, id, 10, { class: "melt-up" });
  expect(asked.map((sample) => Number(old.includes(sample.id))).join("")).toBe("0101010100");

  await page.getByRole("link", { name: "Review" }).click();
  await page.getByRole("combobox", { name: "Source" }).selectOption("Awaiting another look");
  await expect(count(page)).toHaveText("1 of 11");
  await page.getByRole("button", { name: "trending up" }).click();
  await expect(count(page)).toHaveText("0 of 11");
});

test("pinned examples are shown with their definitions, and follow their labels", async ({
  page,
  server,
}) => {
  const project = await server.projectOn(marketCsv);
  await paint(server, project, three.slice(0, 1));
  const examples = (name: string) => page.getByRole("figure", { name: `An example of ${name}` });
  await page.goto(`/projects/${project.id}`);
  await answer(page, "3");
  await press(page, "p");
  await expect(page.getByRole("button", { name: "Unpin" })).toBeVisible();
  await press(page, "i");
  await expect(examples("ranging").getByRole("img")).toBeVisible();
  await press(page, "Escape");
  await page.getByRole("link", { name: "Review" }).click();
  await expect(count(page)).toHaveText("2 of 2");
  await press(page, "4", "ArrowDown", "p");
  await expect(page.getByLabel("pinned")).toHaveCount(2);
  await page.getByRole("link", { name: "Label", exact: true }).click();
  await shownSample(page);
  await press(page, "i");
  await expect(examples("volatile")).toHaveCount(1);
  await expect(examples("trending up")).toHaveCount(1);
  await expect(examples("ranging")).toHaveCount(0);
});
