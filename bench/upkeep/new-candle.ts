// One more candle for a project on a million: storing it, and then classifying the window that it ends.
// node bench/upkeep/new-candle.ts
import { recordLabel, takeSamples } from "#lib/api/endpoints/labelling.ts";
import { importSeries } from "#lib/api/endpoints/series.ts";
import { inbox } from "#lib/api/endpoints/upkeep.ts";
import { sliceCandles } from "#lib/market/candles.ts";
import { MINUTE } from "#lib/market/time.ts";
import { candlesToCsv, syntheticMarket } from "#lib/testing/markets.ts";
import { TestServer } from "#lib/testing/server.ts";
import { percentile } from "../measure.ts";

const [STORED, ARRIVALS, LABELS] = [1e6, 20, 300];

const { candles } = syntheticMarket(STORED + ARRIVALS, { interval: MINUTE });
await using server = await new TestServer().start();
const { id, classes } = await server.projectOn(candlesToCsv(sliceCandles(candles, 0, STORED)));
for (let labelled = 0; labelled < LABELS;) {
  for (const sample of (await server.call(takeSamples, { id, body: { count: 20 } })).samples) {
    const body = {
      id: crypto.randomUUID(),
      sampleId: sample.id,
      class: classes[labelled++ % classes.length].name,
    };
    await server.call(recordLabel, { id, body });
  }
}
await server.call(inbox, { id });

const times = { "store it, as an import job": [] as number[], "update the project": [] as number[] };
for (let count = STORED + 1; count <= STORED + ARRIVALS; count++) {
  const sentAt = performance.now();
  await server.call(
    importSeries,
    { query: { symbol: "TEST" } },
    { body: candlesToCsv(sliceCandles(candles, count - 3, count)) },
  );
  const storedAt = performance.now();
  const [{ latest }] = await server.call(inbox, { id });
  if (latest.end !== candles.time[count - 1] || !latest.probabilities)
    throw new Error("The project was not updated.");
  times["store it, as an import job"].push(storedAt - sentAt);
  times["update the project"].push(performance.now() - storedAt);
}
const summary = (each: number[]): unknown => ({
  "median ms": Math.round(percentile(each, 0.5)),
  "worst ms": Math.round(percentile(each, 1)),
});
console.table(Object.fromEntries(Object.entries(times).map(([name, each]) => [name, summary(each)])));
