/** Times order flow on the production build: `node bench/order-flow.ts [trade count]`. */
import { openAsBlob } from "node:fs";
import path from "node:path";
import { chromium } from "@playwright/test";
import { takeSamples } from "#lib/api/endpoints/labelling.ts";
import { TestServer } from "#lib/testing/server.ts";
import { launchOptions } from "../scripts/browser.ts";
import { timeKeyPresses } from "./key-press.ts";
import { peakMegabytes, percentile, writeTradeFile } from "./measure.ts";

const KEY_PRESSES = 40;

const count = Number(process.argv[2] ?? 5e6);
await using server = await new TestServer().start();
const file = path.join(server.data, "trades.csv");
await writeTradeFile(file, count);

const uploadedAt = performance.now();
const project = await server.projectOn(await openAsBlob(file), { task: "order-flow" });
await server.call(takeSamples, { id: project.id, body: {} });
const seconds = (performance.now() - uploadedAt) / 1000;
const megabytes = peakMegabytes(server.process?.pid);
if (project.series[0].count !== count)
  throw new Error(`Stored ${project.series[0].count} of ${count} trades.`);

await using browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
await page.goto(`${server.url}/projects/${project.id}`);
const presses = await timeKeyPresses(page, (pressed) => pressed < KEY_PRESSES);

console.table({
  "Upload to first sample": { measured: `${seconds.toFixed(1)} s`, target: "30 s" },
  "The server's peak memory": { measured: `${megabytes} MB`, target: "1500 MB" },
  "Key to paint, median": { measured: `${percentile(presses, 0.5).toFixed(0)} ms` },
  "Key to paint, 95th percentile": {
    measured: `${percentile(presses, 0.95).toFixed(0)} ms`,
    target: "50 ms",
  },
});
console.log(`${count.toLocaleString("en-US")} trades. The targets are for five million.`);
