/** Exports a long series in each format while labelling goes on: `node bench/export.ts [candles]`, after a build. */
import { openAsBlob } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { exportTable } from "#lib/api/endpoints/exports.ts";
import { recordLabel, takeSamples } from "#lib/api/endpoints/labelling.ts";
import { ExportRequest } from "#lib/schemas/export.ts";
import { TestServer } from "#lib/testing/server.ts";
import { peakMegabytes, percentile, writeCandleFile } from "./measure.ts";

const LABELS = 300;

await using server = await new TestServer().start();
const file = path.join(server.data, "candles.csv");
await writeCandleFile(file, Number(process.argv[2] ?? 1e6));
const { id, classes } = await server.projectOn(await openAsBlob(file));

/** Returns how long the last save took. */
async function label(count: number): Promise<number> {
  const { samples } = await server.call(takeSamples, { id, body: { count } });
  let startedAt = 0;
  for (const sample of samples) {
    const { name } = classes[new Date(sample.end!).getUTCHours() % classes.length];
    startedAt = performance.now();
    await server.call(recordLabel, {
      id,
      body: { id: crypto.randomUUID(), sampleId: sample.id, class: name },
    });
  }
  return performance.now() - startedAt;
}

for (let given = 0; given < LABELS; given += 10) await label(10);
const results: Record<string, unknown> = {};
for (const format of ExportRequest.shape.format.unwrap().options) {
  // A new process, so that each format has its own peak.
  await server.kill();
  await server.start();
  await label(1);
  const megabytesBefore = peakMegabytes(server.process?.pid);
  const saves: number[] = [];
  const exported = new AbortController();
  const labelling = (async () => {
    for (; !exported.signal.aborted; await sleep(1000)) saves.push(await label(1));
  })();
  const startedAt = performance.now();
  const response = await server.request(exportTable, { id, query: { table: "candles", format } });
  let bytes = 0;
  for await (const piece of response.body ?? []) bytes += piece.length;
  const seconds = (performance.now() - startedAt) / 1000;
  exported.abort();
  await labelling;
  if (!response.ok) throw new Error(`The ${format} export failed.`);
  results[format] = {
    seconds: Number(seconds.toFixed(1)),
    "file MB": Math.round(bytes / 2 ** 20),
    "server's peak MB before": megabytesBefore,
    after: peakMegabytes(server.process?.pid),
    "slowest save, ms": Math.round(percentile(saves, 1)),
  };
}
console.table(results);
