import { startFetch } from "#lib/api/endpoints/imports.ts";
import { curve } from "#lib/api/endpoints/progress.ts";
import { createProject, getProject } from "#lib/api/endpoints/projects.ts";
import { importSeries, listSeries } from "#lib/api/endpoints/series.ts";
import { doubts } from "#lib/api/endpoints/upkeep.ts";
import { sliceCandles } from "#lib/market/candles.ts";
import { HOUR } from "#lib/market/time.ts";
import { candlesToCsv, stationaryMarket } from "#lib/testing/markets.ts";
import { LISTED_AT, startMockExchange } from "#lib/testing/mock-exchange.ts";
import { TestServer } from "#lib/testing/server.ts";
import { answerQueue } from "./edit-fixtures.ts";
import {
  answer,
  expect,
  expectAccessible,
  exportedRows,
  market,
  marketCsv,
  test,
  truthAt,
} from "./fixtures.ts";

test("new candles reach the inbox and roll the hold-out, and no model is tested on what it learnt", async ({
  page,
  server,
}) => {
  const { id, cut } = await server.projectOn(candlesToCsv(sliceCandles(market.candles, 0, 9000)));
  await answerQueue(server, id, 100);
  await page.goto(`/projects/${id}/inbox`);
  await expect(page.getByText("No new candles.")).toBeVisible();
  await server.call(importSeries, { query: { symbol: "TEST" } }, { body: marketCsv });
  await expect(page.getByText("3,000 new candles.")).toBeVisible();
  await expect(page.getByRole("figure").first()).toContainText(
    `Latest · 2021-05-14 23:00${truthAt("2021-05-14T23:00Z")}`,
  );
  await page.getByRole("button", { name: "Mark as seen" }).click();
  await expect(page.getByText("No new candles.")).toBeVisible();

  await answerQueue(server, id, 80);
  const rolled = await server.call(getProject, { id });
  expect(rolled.cutMoves).toMatchObject([
    { previous: cut, cut: market.candles.time[47 + Math.floor(0.7 * 11_953)] },
  ]);
  const rows = await exportedRows(server, id);
  const inSplit = (name: string) => rows.filter(({ split }) => split === name);
  expect(inSplit("train").every((row) => Date.parse(row.known_at) <= rolled.cut)).toBe(true);
  expect(inSplit("test").every((row) => Date.parse(row.start) >= rolled.cut)).toBe(true);
  const { points, latest } = await server.call(curve, { id });
  expect(latest).toMatchObject({ labels: inSplit("train").length, testLabels: inSplit("test").length });
  expect(points[0].testLabels).toBe(36);
  await page.reload();
  await expect(page.getByText("New data had swollen the hold-out.")).toBeVisible();
  await expect(page.getByText("No drift.")).toBeVisible();
  await expectAccessible(page);
});

test("a followed series fills the gap after downtime", async ({ page }) => {
  await using exchange = await startMockExchange(LISTED_AT + 500.5 * HOUR);
  await using server = await new TestServer({ CANDLEMARK_BYBIT_URL: exchange.url }).start();
  await server.call(startFetch, {
    body: { exchange: "bybit", symbol: "BTCUSDT", interval: "1h", from: "2021-01-01" },
  });
  const stored = async () => (await server.call(listSeries, {})).series[0];
  await expect.poll(async () => (await stored())?.count).toBe(500);
  const { id } = await server.call(createProject, {
    body: { name: "live", seriesIds: [(await stored()).id] },
  });
  await page.goto(`${server.url}/projects/${id}/inbox`);
  await page.getByLabel("Follow the exchange").check();
  await expect.poll(async () => (await stored()).following).toBe(true);
  await server.kill();
  exchange.now += 1500 * HOUR;
  await server.start();
  await expect(page.getByText("1,500 new candles.")).toBeVisible();
  expect(await stored()).toMatchObject({ count: 2000, followError: null });
});

test("one click starts a campaign on the drifted period", async ({ page, server }) => {
  const { candles } = stationaryMarket(20_000, 1, { from: 17_000, scale: 3, momentum: 0 });
  const { id } = await server.projectOn(candlesToCsv(candles));
  await page.goto(`/projects/${id}/inbox`);
  await expect(page.getByText("the market was unlike what you labelled")).toBeVisible();
  await page.getByRole("button", { name: "Label this period" }).click();
  await expect(page.getByText("Campaign: 50 answers to go")).toBeVisible();
  for (const key of "1234123412") await answer(page, key);
  await expect(page.getByText("All saved")).toBeVisible();
  const rows = await exportedRows(server, id);
  expect(rows.filter(({ split }) => split === "train")).toHaveLength(8);
  expect(Math.min(...rows.map(({ end }) => Date.parse(end)))).toBeGreaterThan(candles.time[16_000]);
});

test("a second look finds a wrong label and mends it, and repeats change nothing", async ({
  page,
  server,
}) => {
  const { id } = await server.projectOn(marketCsv);
  let wrong = "";
  await answerQueue(server, id, 120, ({ id: sampleId, end }) => {
    const isClear = [0, 30].every(
      (hours) => truthAt(new Date(Date.parse(end) + (hours - 15) * HOUR).toISOString()) === "trending up",
    );
    if (wrong || !isClear || Date.parse(end) > market.candles.time[8000]) return { class: truthAt(end) };
    wrong = sampleId;
    return { class: "trending down" };
  });
  expect((await server.call(doubts, { id })).sampleIds["likely-wrong"].slice(0, 5)).toContain(wrong);
  await page.goto(`/projects/${id}/progress`);
  await expect(page.getByText(/The last 50 labels changed \d/)).toBeVisible();
  await page.getByRole("row", { name: "Likely wrong" }).getByRole("button").click();
  await expect(page.getByText(/waiting in the queue/)).toBeVisible();
  await page.getByLabel("Repeat one sample in 25").check();
  await expectAccessible(page);
  await answerQueue(server, id, 70);
  expect((await exportedRows(server, id)).find((row) => row.id === wrong)).toMatchObject({
    class: "trending up",
    source: "second-look",
  });
  const { consistency } = await server.call(doubts, { id });
  expect(consistency.repeats).toBeGreaterThan(0);
  expect(consistency.agreed).toBe(consistency.repeats);
});
