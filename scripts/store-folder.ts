/** Adds to `e2e/stored` a small data folder in today's format, with what it exports. Its labels are rule-made. */
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { exportTable, startSnapshot } from "#lib/api/endpoints/exports.ts";
import { getJob } from "#lib/api/endpoints/jobs.ts";
import { recordLabel, takeSamples } from "#lib/api/endpoints/labelling.ts";
import { mergeClass, recordEdit } from "#lib/api/endpoints/review.ts";
import { HOUR, toIso } from "#lib/market/time.ts";
import type { Project } from "#lib/schemas/project.ts";
import { headlinesToCsv, syntheticHeadlines } from "#lib/testing/headlines.ts";
import { candlesToCsv, syntheticMarket } from "#lib/testing/markets.ts";
import { CLI, TestServer } from "#lib/testing/server.ts";
import { syntheticTrades, tradesToCsv } from "#lib/testing/trades.ts";

const version = readdirSync("prisma/migrations").filter((name) => /^\d/.test(name)).length;
const folder = path.join("e2e", "stored", String(version));
mkdirSync(folder, { recursive: false });

await using server = await new TestServer().start();
const { candles } = syntheticMarket(800);
const files = {
  regime: candlesToCsv(candles),
  event: candlesToCsv(candles),
  score: candlesToCsv(candles),
  "order-flow": tradesToCsv(syntheticTrades(2500).trades),
  news: headlinesToCsv(syntheticHeadlines(80, HOUR, candles.time[200])),
};
for (const [task, file] of Object.entries(files) as [Project["task"], string][]) {
  const symbol = task === "order-flow" ? "TRADES" : "ACME";
  const project = await server.projectOn(file, { name: task, task, window: 16 }, symbol);
  const { id, classes } = project;
  const { samples } = await server.call(takeSamples, { id, body: { count: 9 } });
  for (const [index, { id: sampleId }] of samples.entries()) {
    const answer = index === 0 ? { kind: "skip" as const } : { class: classes[index % classes.length].name };
    await server.call(recordLabel, {
      id,
      body: { id: crypto.randomUUID(), sampleId, ...answer, note: `rule ${index}` },
    });
  }
  if (task === "regime") await revise(project);
  const labels = await server.request(exportTable, { id, query: { table: "labels" } });
  writeFileSync(path.join(folder, `${task}.csv`), await labels.text());
}
execFileSync(process.execPath, [CLI, "--data", server.data, "backup", path.join(folder, "candlemark.db")]);

async function revise({ id, series }: Project): Promise<void> {
  const span = { start: toIso(candles.time[40]), end: toIso(candles.time[90]) };
  const paint = {
    action: "paint",
    sampleId: crypto.randomUUID(),
    seriesId: series[0].id,
    span,
    classCode: 1,
  } as const;
  await server.call(recordEdit, { id, body: { id: crypto.randomUUID(), source: "paint", changes: [paint] } });
  await server.call(mergeClass, { id, body: { code: 3, into: 2 } });
  const { jobId } = await server.call(startSnapshot, { id, body: { name: "first" } });
  while ((await server.call(getJob, { id: jobId })).state === "running") await sleep(50);
}
