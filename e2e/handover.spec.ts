import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { strFromU8, unzipSync } from "fflate";
import { exportTable, snapshotFile, unpackProject } from "#lib/api/endpoints/exports.ts";
import { importLabels } from "#lib/api/endpoints/label-imports.ts";
import { recordLabel, takeSamples } from "#lib/api/endpoints/labelling.ts";
import { createProject } from "#lib/api/endpoints/projects.ts";
import { toIso } from "#lib/market/time.ts";
import { CLI, TestServer } from "#lib/testing/server.ts";
import { expect, expectAccessible, exportedRows, market, marketCsv, test, truthAt } from "./fixtures.ts";

const notes = ["=SUM(A1)", "'=quoted", 'a "b",\nc', ""];
const at = (candle) => toIso(market.candles.time[candle]);
const cli = (server, ...words) =>
  promisify(execFile)(process.execPath, [CLI, "--data", server.data, ...words]);
const bytesOf = async (response) => Buffer.from(await (await response).arrayBuffer());

async function label(server, id, count) {
  const { samples } = await server.call(takeSamples, { id, body: { count } });
  for (const [index, { id: sampleId, end }] of samples.entries()) {
    const body = {
      id: crypto.randomUUID(),
      sampleId,
      class: truthAt(end),
      note: notes[index % notes.length],
    };
    await server.call(recordLabel, { id, body });
  }
}

test("each format comes back as the same labels, once, and never as tests", async ({ server }) => {
  const { id, series } = await server.projectOn(marketCsv);
  await label(server, id, 12);
  const original = await exportedRows(server, id);
  expect(original.map(({ split }) => split)).toContain("test");
  for (const format of ["csv", "jsonl", "parquet", "label-studio"]) {
    const body = await bytesOf(server.request(exportTable, { id, query: { format } }));
    const other = await server.call(createProject, { body: { name: format, seriesIds: [series[0].id] } });
    expect(await server.call(importLabels, { id: other.id }, { body })).toMatchObject({
      added: 12,
      hindsight: 0,
    });
    expect(await server.call(importLabels, { id: other.id }, { body })).toMatchObject({
      added: 0,
      unchanged: 12,
    });
    expect(await exportedRows(server, other.id)).toEqual(
      original.map((row) => ({ ...row, id: expect.any(String), split: row.split.replace("test", "purged") })),
    );
  }
});

test("other tools' files label the right candles, with hindsight", async ({ server }) => {
  const { id } = await server.projectOn(marketCsv);
  const { time } = market.candles;
  const value = { start: time[300] - 0.5, end: time[320] + 7.25, timeserieslabels: ["volatile"] };
  for (const body of [
    `series,timestamp,value,label\nclose,${at(99)},1,\nclose,${at(100)},1,ranging\nclose,${at(101)},1,ranging\n`,
    `time,label\n${at(247)},Ranging\n`,
    JSON.stringify([{ annotations: [{ result: [{ value }] }], data: { csv: "a.csv" } }]),
  ]) {
    await server.call(importLabels, { id }, { body });
  }
  expect(
    (await exportedRows(server, id)).map((row) => [row.start, row.end, row.class, row.hindsight]),
  ).toEqual([
    [at(100), at(101), "ranging", "true"],
    [at(200), at(247), "ranging", "true"],
    [at(300), at(320), "volatile", "true"],
  ]);
});

test("a file adds classes and overrules labels only when asked to", async ({ server }) => {
  const { id } = await server.projectOn(marketCsv);
  const send = (name, query = {}) =>
    server.call(importLabels, { id, query }, { body: `start,end,class\n${at(100)},${at(180)},${name}\n` });
  const classes = async () => (await exportedRows(server, id)).map((row) => row.class);
  await expect(send("squeeze")).rejects.toThrow(/squeeze/);
  await send("squeeze", { addClasses: true });
  expect(await send("ranging")).toMatchObject({ added: 0, conflicts: 1 });
  expect(await classes()).toEqual(["squeeze"]);
  await send("ranging", { conflicts: "replace" });
  expect(await classes()).toEqual(["ranging"]);
});

test("a score between two steps comes back exactly", async ({ server }) => {
  const { id, series } = await server.projectOn(marketCsv, { task: "score" });
  const [sample] = (await server.call(takeSamples, { id, body: {} })).samples;
  await server.call(recordLabel, {
    id,
    body: { id: crypto.randomUUID(), sampleId: sample.id, value: -1.25 },
  });
  const other = await server.call(createProject, {
    body: { name: "other", task: "score", seriesIds: [series[0].id] },
  });
  await server.call(
    importLabels,
    { id: other.id },
    { body: await bytesOf(server.request(exportTable, { id })) },
  );
  expect(await exportedRows(server, other.id)).toMatchObject([
    { class: "-1", value: "-1.25", end: sample.end },
  ]);
});

test("an analyst imports a table, freezes a snapshot and moves the project", async ({ server, page }) => {
  const { id } = await server.projectOn(marketCsv);
  await label(server, id, 12);
  await page.goto(`/projects/${id}/export`);
  const buffer = Buffer.from(`Start;End;Class\n${at(100)};${at(180)};bull\n1990-01-01;1990-02-01;ranging\n`);
  const choosing = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Choose a file" }).click();
  await (await choosing).setFiles({ name: "old.csv", mimeType: "text/csv", buffer });
  await expect(page.getByText("Line 3: TEST has no candle")).toBeVisible();
  await page.getByLabel("Class for bull").selectOption("trending up");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Import", exact: true }).click();
  await expect(page.getByText("Labels added: 1.")).toBeVisible();

  await page.getByRole("button", { name: "New snapshot" }).click();
  await page.getByLabel("Name", { exact: true }).fill("first");
  await page.getByRole("button", { name: "Freeze" }).click();
  await expect(page.getByRole("link", { name: "first" })).toBeVisible();
  const frozen = await bytesOf(server.request(snapshotFile, { id, snapshot: "first" }));
  const files = unzipSync(frozen);
  expect(JSON.parse(strFromU8(files["manifest.json"])).counts).toMatchObject({ labels: 13, hindsight: 1 });
  expect(strFromU8(files["labels.csv"])).toBe(await (await server.request(exportTable, { id })).text());
  await label(server, id, 3);

  const saving = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save the project file" }).click();
  const file = await (await saving).path();
  const body = readFileSync(file);
  await using other = await new TestServer().start();
  const query = { table: "candles" };
  const candles = await bytesOf(server.request(exportTable, { id, query }));
  await page.goto(other.url);
  const opening = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Open a project file" }).click();
  await (await opening).setFiles(file);
  await expect(page).toHaveURL(`${other.url}/projects/${id}`);
  expect(await exportedRows(other, id)).toEqual(await exportedRows(server, id));
  const copy = await other.call(unpackProject, {}, { body });
  expect(copy.name).toBe("TEST regimes (copy)");
  expect((await bytesOf(other.request(exportTable, { id: copy.id, query }))).equals(candles)).toBe(true);
  expect(
    (await bytesOf(other.request(snapshotFile, { id: copy.id, snapshot: "first" }))).equals(frozen),
  ).toBe(true);
  await label(other, copy.id, 2);
  expect(await exportedRows(other, copy.id)).toHaveLength(18);
});

test("a backup of a running server is restored only once it stops, and what was there is kept", async ({
  server,
}) => {
  const { id } = await server.projectOn(marketCsv);
  await label(server, id, 3);
  const backup = path.join(server.data, "backup.db");
  await cli(server, "backup", backup);
  await label(server, id, 2);
  await expect(cli(server, "restore", backup)).rejects.toThrow("is running");
  await server.kill();
  await expect(cli(server, "restore", CLI)).rejects.toThrow("not a Candlemark backup");
  const [, kept] = /kept as (.*)/.exec((await cli(server, "restore", backup)).stdout);
  const countLabels = async () => {
    const out = path.join(server.data, "labels.jsonl");
    await cli(server, "export", id, "--format", "jsonl", "--out", out);
    return readFileSync(out, "utf8").trim().split("\n").length;
  };
  expect(await countLabels()).toBe(3);
  await cli(server, "restore", kept);
  expect(await countLabels()).toBe(5);
});
