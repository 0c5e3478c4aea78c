import type { Page } from "@playwright/test";
import { bars, similar } from "#lib/api/endpoints/explorer.ts";
import { recordEdit } from "#lib/api/endpoints/review.ts";
import { DAY, HOUR, toIso, WEEK } from "#lib/market/time.ts";
import type { ChangeDraft } from "#lib/schemas/edits.ts";
import { answerQueue, candleOf, expectRanges, paint, press, timeOf } from "./edit-fixtures.ts";
import { expect, expectAccessible, exportedRows, market, marketCsv, test } from "./fixtures.ts";

const legend = (page: Page) => page.getByRole("region", { name: "Legend" });
const clock = (candle: number) => timeOf(candle).slice(0, 16).replace("T", " ");

async function settled(page: Page) {
  await expect(legend(page)).toBeVisible();
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
}

async function goTo(page: Page, candle: number) {
  await settled(page);
  await page.keyboard.press("c");
  await page.getByLabel("Date and time").fill(clock(candle));
  await page.keyboard.press("Enter");
  await expect(legend(page)).toContainText(`1h bars${clock(candle)}`);
  await settled(page);
}

async function inView(page: Page) {
  await settled(page);
  const text = await page.getByRole("figure", { name: "Overview" }).textContent();
  return text!.match(/[\d-]{10} [\d:]{5}/g)!.map((time) => candleOf(`${time}Z`));
}

/** Where the pointer finds a candle, after `goTo(middle)` has put 150 on either side. */
async function pointsAround(page: Page, middle: number) {
  const box = (await page
    .getByRole("figure", { name: "The series" })
    .locator("canvas")
    .first()
    .boundingBox())!;
  return (candle: number) => [box.x + (box.width * (candle - middle + 151)) / 301, box.y + 300] as const;
}

async function drag(page: Page, from: readonly [number, number], to: readonly [number, number]) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 5 });
  await page.mouse.up();
}

test("with the mouse, an analyst paints, resizes, splits, reclassifies, merges and deletes", async ({
  page,
  server,
}) => {
  const { id } = await server.projectOn(marketCsv);
  const click = (name: string) => page.getByRole("button", { name }).click();
  await page.goto(`/projects/${id}/explore`);
  await goTo(page, 1000);
  const at = await pointsAround(page, 1000);
  await drag(page, at(980), at(900));
  await click("trending up");
  await expectRanges(server, id, ["900-980 trending up"]);
  await drag(page, at(980.5), at(1040));
  await drag(page, at(899.5), at(920));
  await expectRanges(server, id, ["920-1040 trending up"]);
  await page.mouse.click(...at(960));
  await click("Split");
  await page.mouse.click(...at(1000));
  await click("ranging");
  await expectRanges(server, id, ["920-959 trending up", "960-1040 ranging"]);
  await expectAccessible(page);
  await page.mouse.click(...at(940));
  await click("Merge with next");
  await expectRanges(server, id, ["920-1040 trending up"]);
  await drag(page, at(970), at(990));
  await click("volatile");
  const covered = ["920-969 trending up", "970-990 volatile", "991-1040 trending up"];
  await expectRanges(server, id, covered);
  await click("Delete");
  await expectRanges(server, id, covered.toSpliced(1, 1));
  await click("Undo");
  await click("Undo");
  await expectRanges(server, id, ["920-1040 trending up"]);
  await click("Redo");
  await expectRanges(server, id, covered);
  const known_at = toIso(market.candles.time.at(-1)! + HOUR);
  expect((await exportedRows(server, id))[0]).toMatchObject({
    hindsight: "true",
    source: "paint",
    split: "train",
    known_at,
  });
  await expect(legend(page)).toContainText("uncertain");
});

test("the keyboard makes every edit too", async ({ page, server }) => {
  const { id } = await server.projectOn(marketCsv);
  await page.goto(`/projects/${id}/explore`);
  await goTo(page, 1000);
  await press(page, "Shift+PageDown", "Shift+ArrowRight", "1");
  await expectRanges(server, id, ["1000-1076 trending up"]);
  await press(page, "ArrowRight", "ArrowRight", "]", "PageUp", "[");
  await expectRanges(server, id, ["1003-1078 trending up"]);
  await press(page, "ArrowRight", "ArrowRight", "s", "ArrowDown", "3");
  await expectRanges(server, id, ["1003-1004 trending up", "1005-1078 ranging"]);
  await press(page, "ArrowUp", "u");
  await expectRanges(server, id, ["1003-1078 trending up"]);
  await press(page, "Delete");
  await expectRanges(server, id, []);
  await press(page, "z", "z", "z", "y");
  await expectRanges(server, id, ["1003-1004 trending up", "1005-1078 ranging"]);
  await press(page, "Escape", "?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toContainText("Split the label at the cursor");
});

test("the chart pans and zooms, and says what its indicators are computed on", async ({ page, server }) => {
  const { id } = await server.projectOn(marketCsv);
  await page.goto(`/projects/${id}/explore`);
  expect(await inView(page)).toEqual([0, 11_999]);
  await press(page, "o", "i");
  for (const name of ["SMA", "EMA", "Bollinger", "RSI", "ATR"])
    await page.getByRole("button", { name: `Add ${name}` }).click();
  await page.getByLabel("Period of indicator 1").fill("10");
  await press(page, "Escape");
  await expect(legend(page)).toContainText(/SMA 10.*ATR 14.*on 1d bars/);
  await expect(page.getByRole("button", { name: "Log scale" })).toHaveAttribute("aria-pressed", "true");
  await goTo(page, 5000);
  const average = market.candles.close.slice(4991, 5001).reduce((sum, close) => sum + close) / 10;
  await expect(legend(page)).toContainText(`SMA 10 ${average.toFixed(2)}`);

  const at = await pointsAround(page, 5000);
  await press(page, "p");
  for (let drags = 0; drags < 6; drags++) await drag(page, at(5100), at(4900));
  await expect.poll(async () => Math.round((await inView(page))[0] / 10)).toBe(605);
  await page.mouse.wheel(0, -600);
  await expect.poll(async () => (await inView(page)).reduce((start, end) => end - start)).toBeLessThan(290);
  const strip = (await page.getByRole("figure", { name: "Overview" }).boundingBox())!;
  await drag(page, [strip.width / 2, strip.y + 20], [strip.width / 4, strip.y + 20]);
  await expect.poll(async () => Math.round((await inView(page)).reduce((a, b) => a + b) / 20)).toBe(300);
  await press(page, "-", "-", "-", "-");
  await expect(legend(page)).toContainText("on 4h bars");
  await press(page, "+", "+", "+", "Home");
  await expect(legend(page)).toContainText("1h bars2020-01-01 00:00");
  await page.getByLabel("Time zone").selectOption("America/New_York");
  await expect(legend(page)).toContainText("2019-12-31 19:00");
  await page.getByRole("button", { name: "Show the whole series" }).click();
  await expect(legend(page)).toContainText("on 1d bars");
});

test("extremes and volume survive on every timeframe", async ({ server }) => {
  const { id, series } = await server.projectOn(marketCsv);
  const { time, high, low, volume } = market.candles;
  for (const timeframe of [HOUR, 4 * HOUR, DAY, WEEK]) {
    const { candles } = await server.call(bars, {
      id,
      query: { seriesId: series[0].id, timeframe, around: timeOf(6001) },
    });
    const expected = candles.map((bar) => {
      const [from, to] = [bar.time, bar.time + timeframe].map((edge) => Math.max(0, (edge - time[0]) / HOUR));
      const traded = volume.slice(from, to).reduce((sum, each) => sum + each);
      return {
        ...bar,
        high: Math.max(...high.slice(from, to)),
        low: Math.min(...low.slice(from, to)),
        volume: traded,
      };
    });
    expect(candles).toEqual(expected);
    expect(candles.length).toBeGreaterThanOrEqual(Math.min(2400, (12_000 * HOUR) / timeframe));
  }
});

test("similar ranges are labelled one by one or together", async ({ page, server }) => {
  const project = await server.projectOn(marketCsv, { task: "event" });
  const { id, series } = project;
  const [label] = await paint(server, project, [[470, 480, 1]]);
  const matches = await server.call(similar, {
    id,
    query: { seriesId: series[0].id, start: timeOf(470), end: timeOf(480) },
  });
  await page.goto(`/projects/${id}/explore?label=${label}`);
  await settled(page);
  await press(page, "/");
  const dialog = page.getByRole("dialog", { name: "Similar ranges" });
  await expect(dialog.getByRole("checkbox").first()).toBeFocused();
  await expectAccessible(page);
  await press(page, "x", "ArrowRight", "2");
  await dialog.getByRole("checkbox").nth(5).check();
  await dialog.getByRole("checkbox").nth(6).check();
  await dialog.getByRole("button", { name: "breakout" }).click();
  const classes = async () => {
    const rows = await exportedRows(server, id);
    return matches.map(
      ({ start }) => rows.find((row) => row.start === toIso(start) && row.source === "similar")?.class,
    );
  };
  const some = Object.assign(Array(24), { 0: "none", 2: "short squeeze", 5: "breakout", 6: "breakout" });
  await expect.poll(classes).toEqual([...some]);
  await press(page, "u", "1");
  await expect.poll(classes).toEqual(Array.from(some, (name) => name ?? "flash crash"));
  await press(page, "z");
  await expect.poll(classes).toEqual([...some]);
});

test("a queue label changed here is hindsight, until the change is undone", async ({ page, server }) => {
  const { id } = await server.projectOn(marketCsv, { settings: { blind: true } });
  const [sample] = await answerQueue(server, id, 1, { class: "ranging" });
  const [{ known_at }] = await exportedRows(server, id);
  await page.goto(`/projects/${id}/explore?label=${sample.id}`);
  await expect(page.getByRole("heading", { name: "The explorer ends blindness" })).toBeVisible();
  await expect(page.locator("canvas")).toHaveCount(0);
  await page.getByRole("button", { name: "Show the chart anyway" }).click();
  await settled(page);
  await press(page, "4");
  await expect
    .poll(() => exportedRows(server, id))
    .toMatchObject([{ id: sample.id, class: "volatile", hindsight: "true" }]);
  await press(page, "ArrowRight", "s");
  await expect
    .poll(() => exportedRows(server, id))
    .toMatchObject([{ start: sample.start }, { end: sample.end }]);
  await press(page, "z", "z");
  await expect
    .poll(() => exportedRows(server, id))
    .toMatchObject([{ class: "ranging", hindsight: "false", source: "queue", known_at }]);
});

test("edits made while the server is down survive a closed page", async ({ page, server }) => {
  const { id } = await server.projectOn(marketCsv);
  await page.goto(`/projects/${id}/explore`);
  await goTo(page, 1000);
  await server.kill();
  await press(page, "Shift+PageDown", "1", "ArrowLeft", "s", "2");
  await expect(page.getByText("3 changes kept in this browser")).toBeVisible();
  await expect(page.getByRole("status", { name: "Selection" })).toContainText("trending down");
  await page.goto("about:blank");
  await server.start();
  await page.goto("/");
  await expectRanges(server, id, ["1000-1073 trending down", "1074-1075 trending up"]);
});

test("an edit is stored once, and whole or not at all", async ({ server }) => {
  const project = await server.projectOn(marketCsv);
  const { id } = project;
  const [sampleId] = await paint(server, project, [[100, 200, 0]]);
  const send = (editId: string, ...changes: ChangeDraft[]) =>
    server.request(recordEdit, { id, body: { id: editId, source: "paint", changes } });
  const classify = (classCode: number) => ({ action: "classify", sampleIds: [sampleId], classCode });
  const first = crypto.randomUUID();
  await send(first, classify(1));
  await send(crypto.randomUUID(), classify(2));
  expect((await send(first, classify(1))).status).toBe(200);
  for (const [change, message] of [
    [classify(99), "No class has the code 99"],
    [{ action: "delete", sampleIds: ["nobody"] }, "no label with the id nobody"],
    [
      { action: "resize", sampleId, span: { start: "1999-01-01T00:00:00Z", end: "1999-02-01T00:00:00Z" } },
      "has no candle between",
    ],
    [{ action: "revert", editId: crypto.randomUUID() }, "was never saved"],
  ] as const) {
    expect((await (await send(crypto.randomUUID(), classify(3), change)).json()).error.message).toContain(
      message,
    );
  }
  await expectRanges(server, id, ["100-200 ranging"]);
});
