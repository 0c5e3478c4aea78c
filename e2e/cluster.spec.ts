import { readdirSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { test } from "@playwright/test";
import { packProject, unpackProject } from "#lib/api/endpoints/exports.ts";
import { bars } from "#lib/api/endpoints/explorer.ts";
import { startFetch, startImport, upload } from "#lib/api/endpoints/imports.ts";
import { cancelJob, getJob } from "#lib/api/endpoints/jobs.ts";
import { recordLabel, takeSamples } from "#lib/api/endpoints/labelling.ts";
import { progress } from "#lib/api/endpoints/progress.ts";
import { createProject, health, readiness } from "#lib/api/endpoints/projects.ts";
import { changeSeries, listSeries } from "#lib/api/endpoints/series.ts";
import { startSimulation } from "#lib/api/endpoints/simulations.ts";
import { DAY, HOUR } from "#lib/market/time.ts";
import { startCluster } from "#lib/testing/cluster.ts";
import { LISTED_AT, startMockExchange } from "#lib/testing/mock-exchange.ts";
import { answer, expect, exportedRows, market, marketCsv, truthAt } from "./fixtures.ts";

const LONG_SIMULATION = { oracle: { kind: "forward-return" }, models: ["deep-net"], seeds: 50 };

const eventsOf = ({ log }, name) =>
  log
    .split("\n")
    .filter((line) => line.startsWith("{"))
    .map((line) => JSON.parse(line))
    .filter(({ event }) => event === name);

test("two servers and two workers share only PostgreSQL, and any of them may die", async ({ page }) => {
  test.setTimeout(180_000);
  await using exchange = await startMockExchange(LISTED_AT + 500.5 * HOUR);
  const env = { CANDLEMARK_LOG: "info", CANDLEMARK_BYBIT_URL: exchange.url };
  await using cluster = await startCluster({ servers: 2, workers: 2 }, env);
  const { postgres, servers, workers } = cluster;
  const [one, other] = servers;
  const stateOf = async ({ jobId }) => (await one.call(getJob, { id: jobId })).state;
  const hasBegun = async ({ jobId }) => (await one.call(getJob, { id: jobId })).progress > 0;
  expect(await one.call(readiness, {})).toEqual({ ready: true, workers: 2 });

  const file = await one.call(upload, { query: { name: "test.csv" } }, { body: marketCsv });
  const importing = await other.call(startImport, { body: { files: [file], settings: { symbol: "TEST" } } });
  await expect.poll(() => stateOf(importing)).toBe("done");
  const [series] = (await one.call(listSeries, {})).series;
  const { id } = await one.call(createProject, { body: { name: "Shared", seriesIds: [series.id] } });
  let labelled = 0;
  const labelOnBoth = async () => {
    for (const sample of (await one.call(takeSamples, { id, body: { count: 30 } })).samples) {
      const body = { id: crypto.randomUUID(), sampleId: sample.id, class: truthAt(sample.end), note: "a\0b" };
      await Promise.all(servers.map((server) => server.call(recordLabel, { id, body })));
      labelled++;
    }
    expect(await other.call(progress, { id })).toMatchObject({ answers: labelled });
  };

  await test.step("one worker owns the project, and answers both servers", async () => {
    await labelOnBoth();
    await page.goto(`${other.url}/projects/${id}`);
    await answer(page, "1");
    await expect.poll(async () => (await one.call(progress, { id })).answers).toBe(labelled + 1);
    await page.close();
    labelled++;
    const query = {
      seriesId: series.id,
      timeframe: DAY,
      around: new Date(market.candles.time[0]).toISOString(),
    };
    expect((await other.call(bars, { id, query })).candles).toHaveLength(500);
    expect(workers.flatMap((worker) => eventsOf(worker, "project taken"))).toHaveLength(1);
  });

  await test.step("files go out of one server and into the other", async () => {
    const body = await (await one.request(packProject, { id })).blob();
    const copy = await other.call(unpackProject, {}, { body });
    const classesOf = async (project) => (await exportedRows(one, project)).map((row) => row.class);
    expect(await classesOf(copy.id)).toEqual(await classesOf(id));
    for (const { data } of [...servers, ...workers])
      await expect.poll(() => readdirSync(path.join(data, "scratch"))).toEqual([]);
  });

  await test.step("an exchange is polled once", async () => {
    const body = { exchange: "bybit", symbol: "BTCUSDT", interval: "1h", from: "2021-01-01" };
    const fetching = await one.call(startFetch, { body });
    await expect.poll(() => stateOf(fetching)).toBe("done");
    const latest = async () => (await one.call(listSeries, {})).series[0];
    const fetches = () =>
      workers.flatMap((worker) => eventsOf(worker, "job done")).filter(({ kind }) => kind === "fetch");
    exchange.now += 10 * HOUR;
    await other.call(changeSeries, { id: (await latest()).id, body: { following: true } });
    await expect.poll(async () => (await latest()).count).toBe(510);
    await sleep(2500);
    expect(fetches()).toHaveLength(2);
    await other.call(changeSeries, { id: (await latest()).id, body: { following: false } });
  });

  await test.step("a job outlives a crash of the database, and is cancelled from elsewhere", async () => {
    const job = await one.call(startSimulation, { id, body: LONG_SIMULATION });
    await expect.poll(() => hasBegun(job)).toBe(true);
    await postgres.kill();
    const refusal = await one.request(health, {});
    expect([refusal.status, (await refusal.json()).error.message]).toEqual([
      503,
      expect.stringContaining("does not answer"),
    ]);
    await postgres.start();
    await expect.poll(async () => (await (await other.request(readiness, {})).json()).workers).toBe(2);
    await labelOnBoth();
    expect(await stateOf(job)).toBe("running");
    expect((await other.call(cancelJob, { id: job.jobId })).state).toBe("cancelled");
  });

  await test.step("the other worker takes over from one that is killed", async () => {
    const takenAt = (worker) =>
      eventsOf(worker, "project taken").findLast((line) => line.projectId === id)?.time ?? "";
    const [heir, owner] = workers.toSorted((a, b) => takenAt(a).localeCompare(takenAt(b)));
    await owner.kill();
    await labelOnBoth();
    const job = await one.call(startSimulation, { id, body: LONG_SIMULATION });
    await expect.poll(() => hasBegun(job)).toBe(true);
    await heir.kill();
    await expect(one.call(readiness, {})).rejects.toThrow(/503.*No worker is running/);
    await owner.start();
    await labelOnBoth();
    await expect.poll(() => stateOf(job)).toBe("failed");
    expect(await exportedRows(other, id)).toHaveLength(labelled);
    expect(await Promise.all([owner, one, other].map((each) => each.kill("SIGTERM")))).toEqual([0, 0, 0]);
  });

  expect(eventsOf(one, "request")).toContainEqual(
    expect.objectContaining({ path: "/api/ready", status: 503 }),
  );
  expect([one, other].flatMap((server) => eventsOf(server, "request failed"))).toEqual([]);
});
