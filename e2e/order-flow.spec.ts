import { writeFileSync } from "node:fs";
import path from "node:path";
import { recordLabel, takeSamples } from "#lib/api/endpoints/labelling.ts";
import { revealFlow, sampleFlow } from "#lib/api/endpoints/order-flow.ts";
import { curve } from "#lib/api/endpoints/progress.ts";
import { importSeries } from "#lib/api/endpoints/series.ts";
import { sliceRows } from "#lib/market/rows.ts";
import { HOUR, toIso } from "#lib/market/time.ts";
import { startMockExchange } from "#lib/testing/mock-exchange.ts";
import { TestServer } from "#lib/testing/server.ts";
import { syntheticTrades, tradesToCsv } from "#lib/testing/trades.ts";
import { answer, expect, expectAccessible, exportedRows, shownSample, test } from "./fixtures.ts";
import { candlemark, chooseFiles, leftovers, storedSeries } from "./series-fixtures.ts";

const { trades, informedAt } = syntheticTrades(20_000);
const csv = tradesToCsv(trades);
const truthOf = (start: number, end: number) =>
  [...informedAt].some((time) => start <= time && time <= end) ? "informed" : "uninformed";

async function answerOverHttp(server: TestServer, id: string, count: number) {
  const { samples } = await server.call(takeSamples, { id, body: { count } });
  for (const { id: sampleId, start, end } of samples) {
    const name = truthOf(Date.parse(start), Date.parse(end));
    await server.call(recordLabel, { id, body: { id: crypto.randomUUID(), sampleId, class: name } });
  }
}

test("an analyst imports trades, labels bursts, reveals one's future and exports", async ({
  page,
  server,
}) => {
  await page.goto("/series");
  const dialog = await chooseFiles(page, { "BTCUSDT.csv": csv });
  await expect(dialog).toContainText(/Trades\s*20,000/);
  await expect(dialog).toContainText("The file names the maker");
  await dialog.getByRole("button", { name: "Import and start labelling" }).click();

  const stage = page.locator("[data-sample]");
  await expect(stage.getByRole("region", { name: "The burst" })).toContainText(
    /(Buy|Sell) [\d.]+ in \d+ trades?/,
  );
  await expect(stage.getByRole("region", { name: "Tape" }).getByRole("listitem")).toHaveCount(40);
  await expect(stage.getByRole("region", { name: "Footprint" })).toContainText("Bought");
  const id = page.url().split("/").at(-1)!;
  const blind = await answer(page, "1");

  const sampleId = await shownSample(page);
  const before = await server.call(sampleFlow, { id, sampleId });
  const headlines = [
    [before.start - 7 * HOUR, "Stale news", "BTC"],
    [before.start - 60_000, "Exchange halts <b>withdrawals</b> of bitcoin", "BTC"],
    [before.start - 30_000, "Another coin has an upgrade planned", "ETH"],
    [before.knownAt, "Regulator opens an inquiry into the exchange", ""],
    [before.start + HOUR, "Withdrawals resume after an hour", "BTC"],
  ].map(([time, ...rest]) => [toIso(Number(time)), ...rest].join());
  await server.call(
    importSeries,
    { query: { name: "wire.csv" } },
    { body: `time,headline,symbol\n${headlines.join("\n")}` },
  );
  const listed = stage.getByRole("list", { name: "Headlines" }).getByRole("listitem");
  await page.keyboard.press("c");
  await expect(listed).toHaveText([/before Exchange halts <b>withdrawals<\/b>/]);
  await page.keyboard.press("ArrowRight");
  await expect(stage.getByRole("region", { name: "The burst" })).toContainText(/later\s*[+-]?[\d.]+ bp/);
  await expect(listed).toHaveText([/after Regulator/, /before Exchange halts/]);
  await expectAccessible(page);
  const { knownAt, orders } = await server.call(sampleFlow, { id, sampleId });
  expect(knownAt).toBe(orders.at(-1)!.time + 1);
  await answer(page, "2");
  await expect(page.getByText("All saved")).toBeVisible();

  for (let batch = 0; batch < 4; batch++) await answerOverHttp(server, id, 20);
  expect((await server.call(curve, { id })).latest!.balancedAccuracy).toBeGreaterThan(0.8);
  await page.getByRole("link", { name: "Review" }).click();
  await expect(page).toHaveURL(/labels$/);
  await expect(page.getByRole("table").first()).toContainText(/(Buy|Sell) [\d.]+ in \d+ trade/);
  await page.getByRole("link", { name: "Export" }).click();
  await page.getByLabel("Rows").selectOption("Bursts");
  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download", exact: true }).first().click();
  expect((await downloading).suggestedFilename()).toMatch(/bursts.csv$/);

  const labels = await exportedRows(server, id);
  expect(labels.find((row) => row.id === sampleId)).toMatchObject({
    class: "uninformed",
    known_at: toIso(knownAt),
  });
  const features = await exportedRows(server, id, { table: "features" });
  expect(features.map((row) => row.side)).toEqual(labels.map(() => expect.stringMatching(/^-?1$/)));
  const bursts = await exportedRows(server, id, { table: "bursts" });
  expect(bursts.find((row) => row.sample_id === blind)).toMatchObject({ label: "informed" });
  expect(bursts.find((row) => row.sample_id === sampleId)).toMatchObject({
    label: "",
    hindsight_label: "uninformed",
  });
  const fifthKnown = labels.map((row) => row.known_at).sort()[4];
  expect(bursts.map((row) => row.predicted !== "")).toEqual(bursts.map((row) => row.start >= fifthKnown));
  const latest = bursts.slice(-200);
  const right = latest.filter((row) => row.predicted === truthOf(Date.parse(row.start), Date.parse(row.end)));
  expect(right.length).toBeGreaterThan(170);
});

test("revealing stops at the cut, so no training label sees the hold-out", async ({ server }) => {
  const { id, cut } = await server.projectOn(tradesToCsv(sliceRows(trades, 0, 2000)), { task: "order-flow" });
  const { samples } = await server.call(takeSamples, { id, body: { count: 10 } });
  const reaches = [];
  for (const { id: sampleId, start } of samples) {
    await server.request(revealFlow, { id, sampleId, body: { orders: 1900 } });
    const { orders } = await server.call(sampleFlow, { id, sampleId });
    reaches.push([Date.parse(start) < cut, orders.at(-1)!.time]);
    await server.call(recordLabel, { id, body: { id: crypto.randomUUID(), sampleId, class: "informed" } });
  }
  const lastBeforeCut = trades.time.findLast((time) => time < cut);
  expect(reaches).toEqual(reaches.map(([trains]) => [trains, trains ? lastBeforeCut : trades.time[1999]]));
  expect(new Set((await exportedRows(server, id)).map((row) => row.split))).toEqual(
    new Set(["train", "test"]),
  );
});

test("Bybit's recent trades are collected, topped up and made into candles", async ({ page }) => {
  await using exchange = await startMockExchange(0);
  await using server = await new TestServer({ CANDLEMARK_BYBIT_URL: exchange.url }).start();
  exchange.trades = sliceRows(trades, 0, 1500);
  await page.goto(`${server.url}/series`);
  await page.getByRole("button", { name: "Collect" }).click();
  await expect(page.getByText("Stored 1,000 new trades in BTCUSDT.")).toBeVisible();

  exchange.intercept = () =>
    void (exchange.trades = sliceRows(trades, 0, Math.min(2100, exchange.trades.time.length + 300)));
  const words = [
    "collect",
    "bybit",
    "BTCUSDT",
    "--category",
    "linear",
    "--duration",
    "2s",
    "--base-url",
    exchange.url,
  ];
  expect(await candlemark(server, ...words)).toMatch(/now has 1600 trades.*\nStored 600 trades/);
  expect(leftovers(server)).toEqual([]);

  await page.getByRole("row").getByRole("link", { name: "BTCUSDT" }).click();
  await page.getByRole("button", { name: "Build candles" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Build" }).click();
  await expect
    .poll(async () => (await storedSeries(server)).map(({ kind }) => kind))
    .toEqual(["candles", "trades"]);
});

test("a simulation learns planted informed orders from a truth file", async ({ server }) => {
  const [tradesFile, truthFile] = ["trades.csv", "truth.csv"].map((name) => path.join(server.data, name));
  const orders = [...new Set(trades.time.filter((time, i) => time === trades.time[i + 1]))];
  writeFileSync(tradesFile, csv);
  writeFileSync(
    truthFile,
    `time,label\n${orders.map((time) => `${toIso(time)},${informedAt.has(time) ? "informed" : "uninformed"}`).join("\n")}`,
  );
  const flags = [
    "simulate",
    "--task",
    "order-flow",
    "--trades",
    tradesFile,
    "--budget",
    "40",
    "--seeds",
    "2",
    "--json",
  ];
  const { runs } = JSON.parse(await candlemark(server, ...flags, "--truth", truthFile));
  expect(runs[0].curve.at(-1).balancedAccuracy).toBeGreaterThan(0.85);
});
