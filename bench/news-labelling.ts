/** Times news on the production build: `node bench/news-labelling.ts [headline count]`. */
import { chromium } from "@playwright/test";
import { takeSamples } from "#lib/api/endpoints/labelling.ts";
import { importSeries } from "#lib/api/endpoints/series.ts";
import { HOUR } from "#lib/market/time.ts";
import { headlinesToCsv, syntheticHeadlines } from "#lib/testing/headlines.ts";
import { candlesToCsv, syntheticMarket } from "#lib/testing/markets.ts";
import { TestServer } from "#lib/testing/server.ts";
import { launchOptions } from "../scripts/browser.ts";
import { timeKeyPresses } from "./key-press.ts";
import { peakMegabytes, percentile } from "./measure.ts";

const KEY_PRESSES = 40;
const HOURS = 10_000;

const count = Number(process.argv[2] ?? 1e6);
await using server = await new TestServer().start();
const { candles } = syntheticMarket(HOURS + 200);
await server.call(importSeries, { query: { symbol: "ACME" } }, { body: candlesToCsv(candles) });
const csv = headlinesToCsv(syntheticHeadlines(count, Math.floor((HOURS * HOUR) / count), candles.time[200]));

const uploadedAt = performance.now();
const { id } = await server.projectOn(csv, { task: "news" }, "ACME");
await server.call(takeSamples, { id, body: {} });
const seconds = (performance.now() - uploadedAt) / 1000;
const megabytes = peakMegabytes(server.process?.pid);

await using browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
await page.goto(`${server.url}/projects/${id}`);
const presses = await timeKeyPresses(page, (pressed) => pressed < KEY_PRESSES);

console.table({
  "Upload to first sample": `${seconds.toFixed(1)} s`,
  "The server's peak memory": `${megabytes} MB`,
  "Key to paint, median": `${percentile(presses, 0.5).toFixed(0)} ms`,
  "Key to paint, 95th percentile": `${percentile(presses, 0.95).toFixed(0)} ms`,
});
console.log(
  `${count.toLocaleString("en-US")} headlines, each with a chart. Key to paint should stay under 50 ms.`,
);
