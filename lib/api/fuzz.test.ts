// FUZZ_RUNS=300 FUZZ_SEED=2 npx vitest run fuzz searches longer, and elsewhere.
import { hash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import * as fc from "fast-check";
import { beforeAll, expect, test, vi } from "vitest";
import { exchanges } from "#lib/ingest/exchanges/registry.ts";
import { HOUR, toIso } from "#lib/market/time.ts";
import { getCatalogue } from "#lib/services/catalogue.ts";
import { cancelJob, getJob } from "#lib/services/jobs.ts";
import { useEmptyDataFolder } from "#lib/testing/data-folder.ts";
import { Client } from "#lib/testing/desk.ts";
import { fromSchema } from "#lib/testing/from-schema.ts";
import { candlesToCsv, syntheticMarket } from "#lib/testing/markets.ts";
import { startMockExchange } from "#lib/testing/mock-exchange.ts";
import { syntheticTrades, tradesToCsv } from "#lib/testing/trades.ts";
import { upload } from "./endpoints/imports.ts";
import { recordLabel, takeSamples } from "./endpoints/labelling.ts";
import { progress } from "./endpoints/progress.ts";
import { openApiDocument } from "./openapi.ts";

const RUNS = Number(process.env.FUZZ_RUNS ?? 10);
const SEED = Number(process.env.FUZZ_SEED ?? 1);
/** Each costs a thread, so a route has had its turn once it has started this many. */
const MOST_JOBS = Math.ceil(RUNS / 20);

const client = new Client();
const candles = syntheticMarket(300).candles;
const files = ["", "{", "\u0000\u0001", "time,label\n2024-01-01,ranging\n", candlesToCsv(candles)];
const { strategies, models, tasks } = getCatalogue();
const sources = {
  trades: tradesToCsv(syntheticTrades(20_000).trades),
  headlines: [
    "headline",
    ...Array.from({ length: 200 }, (_, index) => hash("sha1", String(index)).replaceAll(/(.{5})/g, "$1 ")),
  ].join("\n"),
};
const projects = [];

const operations = Object.entries(openApiDocument().paths)
  .flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      ...operation,
      method: method.toUpperCase(),
      path,
    })),
  )
  // Making an account would lock this client out.
  .filter(({ method, path }) => !(method === "POST" && path === "/api/accounts"));
const { deleting, keeping } = Object.groupBy(operations, ({ method }) =>
  method === "DELETE" ? "deleting" : "keeping",
);

beforeAll(async () => {
  const remove = useEmptyDataFolder();
  const exchange = await startMockExchange(Date.UTC(2021, 1, 1));
  for (const name of Object.keys(exchanges)) vi.stubEnv(`CANDLEMARK_${name.toUpperCase()}_URL`, exchange.url);
  const uploads = await Promise.all(
    files.map((body) => client.call(upload, { query: { name: "a.csv" } }, { body })),
  );
  for (const task of tasks) {
    const project = await client.newProject({ task: task.name }, sources[task.reads]);
    const { id, classes } = project;
    const { samples } = await client.call(takeSamples, { id, body: { count: 12 } });
    for (const [index, sample] of samples.entries()) {
      await client.call(recordLabel, {
        id,
        body: { id: crypto.randomUUID(), sampleId: sample.id, class: classes[index % 2].name },
      });
    }
    projects.push({ ...project, hints: hintsFor(project, task, samples, uploads) });
  }
  return async () => {
    await exchange[Symbol.asyncDispose]();
    remove();
  };
});

function hintsFor({ id, series: [series], classes, cut }, task, samples, uploads) {
  const [names, ids] = ["name", "id"].map((field) => (choices) => choices.map((choice) => choice[field]));
  const times = [series.firstTime, cut, (cut + series.lastTime) / 2, series.lastTime].map(Math.round);
  return [
    [/^projects$/, [id]],
    [/^series/, [series.id]],
    [/^sampleId/, ids(samples)],
    [/^upload/, ids(uploads)],
    [/^class$|^mirror/, names(classes)],
    [/code|^into$/i, [0, 1, 2]],
    [/^strateg/, names(strategies)],
    [/^models?$/, names(task.models ?? models)],
    [/^features$/, names(task.featureSets)],
    [/^exchange$/, Object.keys(exchanges)],
    [/^symbol$/, ["BTCUSDT", "TEST"]],
    [/^interval$/, ["1h", "4h", "1M", "1ms"]],
    [/^timeframe$/, [HOUR, 4 * HOUR, 24 * HOUR]],
    [/^date-time$|^from$|^to$/, [...times.map(toIso), "0000-01-01T00:00:00Z", "9999-12-31T23:59:59Z"]],
    [/^(start|end|time|until|last|cut)$/, times],
  ];
}

function requestsFor({ path, parameters, requestBody }, hints) {
  const fieldsIn = (place) => {
    const fields = parameters.filter((parameter) => parameter.in === place);
    const properties = Object.fromEntries(fields.map(({ name, schema }) => [name, schema]));
    const required = fields.flatMap((field) => (field.required ? field.name : []));
    const id = hints.find(([pattern]) => pattern.test(path.split("/")[2]))?.[1] ?? [];
    return fromSchema({ type: "object", properties, required }, [[/^id$/, id], ...hints]);
  };
  const json = requestBody?.content["application/json"];
  const bytes = fc.constantFrom(...(requestBody ? files : [undefined]));
  const body = json ? fromSchema(json.schema, hints).map(JSON.stringify) : bytes;
  return fc.record({ params: fieldsIn("path"), query: fieldsIn("query"), body });
}

/** As they would stand in a URL. */
function asTexts(fields) {
  const given = Object.entries(fields ?? {}).filter(([, value]) => value !== undefined);
  const textOf = (value) => (typeof value === "string" ? value.toWellFormed() : JSON.stringify(value));
  return Object.fromEntries(given.map(([name, value]) => [name, textOf(value)]));
}

/** The fault that a request or its job ends in, unless it is a refusal with a message. */
async function faultOf(endpoint, { params, query, body }, jobs) {
  const response = await client.request(endpoint, { ...asTexts(params), query: asTexts(query) }, { body });
  const text = await response.text();
  if (!response.ok) return response.status < 500 && JSON.parse(text).error.message ? undefined : text;
  if (response.headers.has("Content-Disposition")) jobs.push("a download");
  const [, jobId] = /^\{"jobId":"(.*?)"/.exec(text) ?? [];
  if (!jobId) return undefined;
  jobs.push(jobId);
  for (let waits = 0; waits < 60 && (await getJob(jobId)).state === "running"; waits++) await sleep(50);
  await cancelJob(jobId);
  const { error } = await getJob(jobId);
  return error?.code === "internal" ? error.message : undefined;
}

async function fuzz(operation) {
  const jobs = [];
  const faults = [];
  for (const request of await fc.sample(
    fc.oneof(...projects.map(({ hints }) => requestsFor(operation, hints))),
    { numRuns: RUNS, seed: SEED },
  )) {
    const fault = jobs.length < MOST_JOBS && (await faultOf(operation, request, jobs));
    if (fault) faults.push(`${JSON.stringify(request).replaceAll(/x{99,}/g, "x…")} → ${fault}`);
  }
  expect(faults).toEqual([]);
}

const options = { timeout: 8000 * RUNS };

test.each(keeping)("$method $path answers, or refuses with a reason", options, fuzz);

test.each(tasks)("after all that, the $name project still learns", async ({ name }) => {
  const { id } = projects.find(({ task }) => task === name);
  await client.call(takeSamples, { id, body: {} });
  expect((await client.call(progress, { id })).learner.state).not.toBe("failed");
});

test.each(deleting)("$method $path answers, or refuses with a reason", options, fuzz);
