/** Times the labelling loop on the production build: `node bench/labelling.ts [candle counts]`. */
import { openAsBlob } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import Sqlite from "better-sqlite3";
import { recordLabel, takeSamples } from "#lib/api/endpoints/labelling.ts";
import type { Project } from "#lib/schemas/project.ts";
import { TestServer } from "#lib/testing/server.ts";
import { launchOptions } from "../scripts/browser.ts";
import { timeKeyPresses } from "./key-press.ts";
import { peakMegabytes, percentile, writeCandleFile } from "./measure.ts";

const FLAT_OUT_MS = 150;
const KEY_PRESSES = 40;
const LABELS_OVER_HTTP = 60;

const counts = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [5000, 40_000, 1e6, 1e7];
await using browser = await chromium.launch(launchOptions);
const results: Record<string, unknown> = {};

for (const count of counts) {
  await using server = await new TestServer().start();
  const file = path.join(server.data, "candles.csv");
  await writeCandleFile(file, count);

  const uploadedAt = performance.now();
  const project = await server.projectOn(await openAsBlob(file));
  await server.call(takeSamples, { id: project.id, body: {} });
  const firstSample = performance.now() - uploadedAt;
  const megabytes = peakMegabytes(server.process?.pid);

  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.goto(`${server.url}/projects/${project.id}`);
  const goOn = (pressed: number): boolean => pressed < KEY_PRESSES;
  const flatOut = await timeKeyPresses(page, goOn, FLAT_OUT_MS);
  const presses = await timeKeyPresses(page, goOn);
  await page.close();
  const effects = await timeEffectsOnQueue(server, project);

  const twoFigures = (times: number[]): string =>
    [0.5, 0.95].map((share) => percentile(times, share).toFixed(0)).join(" / ");
  results[count.toLocaleString("en-US")] = {
    "upload to sample, s": Number((firstSample / 1000).toFixed(1)),
    "peak MB": megabytes,
    "key to paint, ms": twoFigures(presses),
    "the same, flat out": twoFigures(flatOut),
    "label to queue, ms": twoFigures(effects),
  };
}
console.table(results);
console.log("Pairs are the median and the 95th percentile.");

/** From sending a label until a round that saw it has replaced the queue. */
async function timeEffectsOnQueue(server: TestServer, { id, classes }: Project): Promise<number[]> {
  const database = new Sqlite(path.join(server.data, "candlemark.db"), { readonly: true });
  const isCaughtUp = database
    .prepare("SELECT (SELECT max(logPosition) FROM Round) = (SELECT max(position) FROM LabelEntry)")
    .pluck();
  const times: number[] = [];
  for (let count = 0; count < LABELS_OVER_HTTP; count++) {
    const [sample] = (await server.call(takeSamples, { id, body: {} })).samples;
    const sentAt = performance.now();
    const body = {
      id: crypto.randomUUID(),
      sampleId: sample.id,
      class: classes[count % classes.length].name,
    };
    await server.call(recordLabel, { id, body });
    while (!isCaughtUp.get()) await sleep(2);
    times.push(performance.now() - sentAt);
  }
  database.close();
  return times;
}
