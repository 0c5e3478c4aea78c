import { sampleStory, recordLabel, takeSamples } from "#lib/api/endpoints/labelling.ts";
import { importSeries } from "#lib/api/endpoints/series.ts";
import { HOUR } from "#lib/market/time.ts";
import { headlinesToCsv, plantedSentiment, syntheticHeadlines } from "#lib/testing/headlines.ts";
import {
  answer,
  expect,
  expectAccessible,
  exportedRows,
  market,
  marketCsv,
  shownSample,
  test,
} from "./fixtures.ts";

const keys = { bullish: "1", bearish: "2", neutral: "3" };

test("headlines go from a file, through the queue, to sentiment by candle", async ({ page, server }) => {
  await server.call(importSeries, { query: { symbol: "ACMEUSDT" } }, { body: marketCsv });
  const headlines = syntheticHeadlines(600, 2 * HOUR, market.candles.time[200] + HOUR / 3);
  headlines.symbol.fill("$ACME");
  headlines.link.fill("https://example.com/story");
  const file = { name: "wire.csv", mimeType: "text/csv", buffer: Buffer.from(headlinesToCsv(headlines)) };
  await page.goto("/series");
  await page.locator("input[type=file]").setInputFiles(file);
  await expect(page.getByRole("dialog")).toContainText("Headlines600");
  await page.getByRole("button", { name: "Import and start labelling" }).click();

  const stage = page.locator("[data-sample]");
  await expect(stage.getByRole("figure", { name: "The market before the story" })).toBeVisible();
  await expect(stage.getByRole("link", { name: "example.com" })).toHaveAttribute(
    "href",
    "https://example.com/story",
  );
  const id = new URL(page.url()).pathname.split("/")[2];
  const { time, chart } = await server.call(sampleStory, { id, sampleId: await shownSample(page) });
  expect(chart.candles.at(-1).time).toBe(time - HOUR / 3 - HOUR);

  const marks = page.getByRole("region", { name: "Last answer" }).getByRole("mark");
  for (let count = 0; count < 30; count++) {
    await answer(page, keys[plantedSentiment(await stage.getByRole("article").innerText())]);
  }
  await expect(marks.first()).toBeVisible();
  await expect(page.getByRole("region", { name: "Sample" }).getByRole("mark")).toHaveCount(0);
  await expectAccessible(page);

  await page.getByRole("link", { name: "Export" }).click();
  await page.getByLabel("Rows").selectOption("texts");
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download", exact: true }).click();
  expect((await download).suggestedFilename()).toContain("texts.csv");
  await expect(page.getByText("600 rows exported.")).toBeVisible();
  const labels = await exportedRows(server, id);
  expect(labels.map((row) => row.class)).toEqual(labels.map((row) => plantedSentiment(row.text)));
  const candles = await exportedRows(server, id, { table: "candles" });
  expect([labels.length, candles.length]).toEqual([30, 1199]);
  expect(candles.slice(-2)).toMatchObject([
    { symbol: "ACMEUSDT", stories: "0", sentiment: "" },
    { stories: "1", sentiment: expect.stringMatching(/\d/) },
  ]);
});

test("undated text stays text, is asked about once, and shows no time", async ({ page, server }) => {
  const headlines = syntheticHeadlines(30, 0);
  headlines.text = headlines.text.map((text) => `<img src=x onerror=alert(1)> 株価 ${text}`);
  headlines.link.fill("javascript:alert(1)");
  const reposts = { ...headlines, text: headlines.text.map((text) => `RT @wire: ${text}`) };
  const { id } = await server.projectOn(headlinesToCsv(headlines), { task: "news" }, "Wire");
  await server.call(importSeries, { query: { symbol: "Wire" } }, { body: headlinesToCsv(reposts) });

  const asked = [];
  for (
    let samples;
    (samples = (await server.call(takeSamples, { id, body: { count: 10 } })).samples).length > 0;
  ) {
    for (const { id: sampleId, start } of samples) {
      const { text } = await server.call(sampleStory, { id, sampleId });
      asked.push([text, start]);
      await server.call(recordLabel, {
        id,
        body: { id: crypto.randomUUID(), sampleId, class: plantedSentiment(text) },
      });
    }
  }
  expect(new Set(asked.map(([text]) => text)).size).toBe(asked.length);
  expect(headlines.text.map((text) => [text, null])).toEqual(expect.arrayContaining(asked));
  expect(asked.length).toBeGreaterThan(20);

  const other = await server.projectOn(headlinesToCsv(headlines), { task: "news" }, "Other");
  await page.goto(`/projects/${other.id}`);
  const stage = page.locator("[data-sample]");
  await expect(stage.getByRole("article")).toContainText("<img src=x onerror=alert(1)> 株価");
  await expect(stage).toContainText("javascript:alert(1)");
  await expect(stage.locator("a, img, time")).toHaveCount(0);
});
