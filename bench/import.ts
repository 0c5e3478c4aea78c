/** Times imports on the production build: `node bench/import.ts [--python PATH] [--large ROWS]`. Python needs pandas. */
import { execFileSync } from "node:child_process";
import { openAsBlob } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { importSeries } from "#lib/api/endpoints/series.ts";
import { CLI, TestServer } from "#lib/testing/server.ts";
import { launchOptions } from "../scripts/browser.ts";
import { timeKeyPresses } from "./key-press.ts";
import { peakMegabytes, percentile, timed, writeCandleFile } from "./measure.ts";

const RUNS = 3;

const { values } = parseArgs({
  options: { python: { type: "string", default: "python3" }, large: { type: "string", default: "1e7" } },
});
const largeCount = Number(values.large);
const millions = `${largeCount / 1e6}M rows`;
await using server = await new TestServer().start();
const fileOf = (count: number): string => path.join(server.data, `${count}.csv`);
for (const count of new Set([40_000, 1e6, largeCount])) await writeCandleFile(fileOf(count), count);

async function secondsOf(work: () => unknown): Promise<number> {
  return (await timed(work)) / 1000;
}

async function upload(to: TestServer, count: number): Promise<void> {
  const { stored } = await to.call(
    importSeries,
    { query: { into: "new" } },
    { body: await openAsBlob(fileOf(count)) },
  );
  if (stored !== count) throw new Error(`Stored ${stored} of ${count} candles.`);
}

const seconds = { pandas: [] as number[], http: [] as number[], command: [] as number[] };
for (let run = 0; run < RUNS; run++) {
  const script = path.join(import.meta.dirname, "import.py");
  seconds.pandas.push(
    Number(execFileSync(values.python, [script, fileOf(1e6), path.join(server.data, `${run}.db`)])),
  );
  seconds.http.push(await secondsOf(() => upload(server, 1e6)));
  const command = [CLI, "--data", server.data, "import", fileOf(1e6), "--into", "new"];
  seconds.command.push(await secondsOf(() => execFileSync(process.execPath, command)));
}
const pandas = percentile(seconds.pandas, 0.5);
const against = (times: number[]): string =>
  `${percentile(times, 0.5).toFixed(2)} s, ${(percentile(times, 0.5) / pandas).toFixed(2)} of pandas`;

// A fresh server, so that its peak memory is this import's, while somebody labels in a browser.
await using busy = await new TestServer().start();
await using browser = await chromium.launch(launchOptions);
const project = await busy.projectOn(await openAsBlob(fileOf(40_000)));
const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
await page.goto(`${busy.url}/projects/${project.id}`);
await page.waitForSelector("[data-sample]");
let importing = true;
const [large, presses] = await Promise.all([
  secondsOf(() => upload(busy, largeCount)).finally(() => (importing = false)),
  timeKeyPresses(page, () => importing),
]);

console.table({
  "1M rows, pandas read_csv and to_sql": { measured: `${pandas.toFixed(2)} s` },
  "1M rows, over HTTP": { measured: against(seconds.http), target: "0.5 of pandas" },
  "1M rows, command line with start-up": { measured: against(seconds.command), target: "0.5 of pandas" },
  [`${millions}, while labelling`]: { measured: `${large.toFixed(1)} s` },
  [`${millions}, the server's peak memory`]: {
    measured: `${peakMegabytes(busy.process?.pid)} MB`,
    target: "1500 MB",
  },
  "Key to paint meanwhile, 95th percentile": {
    measured: `${percentile(presses, 0.95).toFixed(0)} ms over ${presses.length} presses`,
    target: "50 ms",
  },
});
console.log(`The 1M figures are medians of ${RUNS} runs.`);
