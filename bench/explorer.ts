/** Times the explorer and the review page on the production build: `node bench/explorer.ts [candles to pan over]`. */
import { openAsBlob } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium, type Page } from "@playwright/test";
import Sqlite from "better-sqlite3";
import { similar } from "#lib/api/endpoints/explorer.ts";
import { MINUTE } from "#lib/market/time.ts";
import type { Span } from "#lib/schemas/labels.ts";
import type { Project } from "#lib/schemas/project.ts";
import type { Series } from "#lib/schemas/series.ts";
import { toIsoSpan } from "#lib/tasks/range-gestures.ts";
import { TestServer } from "#lib/testing/server.ts";
import { launchOptions } from "../scripts/browser.ts";
import { timeGesture, timeScrolling } from "./gestures.ts";
import { percentile, timed, writeCandleFile } from "./measure.ts";

const PANNED = Number(process.argv[2] ?? 1e7);
const SEARCHED = 1e6;
const LABELS = 50_000;

await using browser = await chromium.launch(launchOptions);
const results: Record<string, unknown> = {};

function report(name: string, times: number[]): void {
  const [median, slow, slowest] = [0.5, 0.95, 1].map((share) => Math.round(percentile(times, share)));
  results[name] = { runs: times.length, "median, ms": median, "95th, ms": slow, "slowest, ms": slowest };
}

async function projectOf(server: TestServer, count: number): Promise<Project> {
  const file = path.join(server.data, "candles.csv");
  await writeCandleFile(file, count);
  return server.projectOn(await openAsBlob(file));
}

/** Written straight into the database, which is quicker than painting them. */
function paint(server: TestServer, { id, series: [series] }: Project, count: number): void {
  const spacing = Math.floor(series.count / count);
  const database = new Sqlite(path.join(server.data, "candlemark.db"), { timeout: 30_000 });
  const addSample = database.prepare(
    `INSERT INTO Sample (id, projectId, seriesId, start, end, knownAt, role, state)
     VALUES (@sampleId, @id, @seriesId, @start, @end, @knownAt, 'free', 'answered')`,
  );
  const addEntry = database.prepare(
    `INSERT INTO LabelEntry (id, projectId, sampleId, kind, classCode, start, end, knownAt, hindsight, source, analyst, note, labelledAt)
     VALUES (@sampleId, @id, @sampleId, 'label', @classCode, @start, @end, @knownAt, 1, 'paint', 'local', '', @knownAt)`,
  );
  database.exec("BEGIN IMMEDIATE");
  for (let index = 0; index < count; index++) {
    const span = spanIn(series, index * spacing, Math.min(100, spacing));
    const knownAt = series.lastTime + MINUTE;
    const row = {
      id,
      seriesId: series.id,
      sampleId: crypto.randomUUID(),
      classCode: index % 4,
      knownAt,
      ...span,
    };
    addSample.run(row);
    addEntry.run(row);
  }
  database.exec("COMMIT").close();
}

function spanIn({ firstTime }: Series, first: number, length: number): Span {
  return { start: firstTime + first * MINUTE, end: firstTime + (first + length - 1) * MINUTE };
}

async function open(url: string, name: string, shows: string): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  report(name, [await timed(() => page.goto(url).then(() => page.getByText(shows).waitFor({ timeout: 0 })))]);
  return page;
}

{
  await using server = await new TestServer().start();
  const project = await projectOf(server, PANNED);
  paint(server, project, 300);
  await using page = await open(`${server.url}/projects/${project.id}/explore`, "open the explorer", " bars");
  await page.getByText("uncertain").waitFor({ timeout: 0 });
  const steps = Math.floor(Math.log(PANNED / 100) / Math.log(1.6));
  // Down to a hundred candles and back. At two depths it pans far enough to need new bars.
  const pansAt = (step: number): string[] =>
    step === steps - 4 || step === steps - 10 ? Array(20).fill("PageDown") : ["PageDown", "PageUp"];
  const inwards = Array.from({ length: steps }, (_, step) => ["+", ...pansAt(step)]);
  const timings = [];
  for (const key of [...inwards.flat(), ...Array(steps - 2).fill("-")]) {
    const timing = await timeGesture(page, key, "figcaption, [aria-label=Legend]");
    timings.push({ gesture: key.startsWith("Page") ? "pan" : "zoom", ...timing });
  }
  for (const [gesture, group] of Map.groupBy(timings, (timing) => timing.gesture)) {
    report(
      `${gesture}: first paint`,
      group.map(({ painted }) => painted),
    );
    report(
      `${gesture}: with any new bars`,
      group.map(({ settled }) => settled),
    );
  }
}

{
  await using server = await new TestServer().start();
  const project = await projectOf(server, SEARCHED);
  const [series] = project.series;
  const search = (first: number, length: number): Promise<unknown> =>
    server.call(similar, {
      id: project.id,
      query: { seriesId: series.id, ...toIsoSpan(spanIn(series, first, length)) },
    });
  await search(0, 48);
  const searches = [];
  for (let run = 0; run < 20; run++)
    searches.push(await timed(() => search(40_000 * run, [8, 48, 90, 500][run % 4])));
  report("find similar", searches);

  paint(server, project, LABELS);
  await using page = await open(
    `${server.url}/projects/${project.id}/labels`,
    "open the review",
    "of 50,000",
  );
  await page.getByText("agrees", { exact: true }).first().waitFor({ timeout: 0 });
  report("table: frame while scrolling", await timeScrolling(page));
  await page.keyboard.press("c");
  await sleep(1000);
  report("gallery: frame while scrolling", await timeScrolling(page));
  await page.keyboard.press("Home");
  await sleep(1000);
  const edits = [];
  for (let run = 0; run < 10; run++) edits.push((await timeGesture(page, "12"[run % 2], "li")).painted);
  report("gallery: reclassify", edits);
  await page.getByText("All saved").waitFor({ timeout: 0 });
  await page.keyboard.press("u");
  const saveAll = () =>
    page.keyboard.press("3").then(() => page.getByText("All saved").waitFor({ timeout: 0 }));
  report("reclassify them all, until saved", [await timed(saveAll)]);
}
console.table(results);
