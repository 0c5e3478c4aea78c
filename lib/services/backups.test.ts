import path from "node:path";
import { beforeEach, expect, test, vi } from "vitest";
import { databaseUrl, dataFolder } from "#lib/paths.ts";
import { read, write } from "#lib/store/database.ts";
import { insertJob } from "#lib/store/jobs.ts";
import { readEntries } from "#lib/store/labels.ts";
import { packProject, unpackProject } from "#lib/store/project-file.ts";
import { getProject, listProjects } from "#lib/store/projects.ts";
import { readAllCandles } from "#lib/store/series-candles.ts";
import { listSeries } from "#lib/store/series.ts";
import { discardStaged } from "#lib/store/staged.ts";
import * as rows from "#lib/store/tables/rows.ts";
import { onPostgres, useEmptyDataFolder } from "#lib/testing/data-folder.ts";
import { labelSome, storeProject } from "#lib/testing/stored-project.ts";
import { invite, listAccounts } from "./accounts.ts";
import { backUp, moveToPostgres, restore } from "./backups.ts";

vi.mock("#lib/store/tables/rows.ts", { spy: true });

const { insertRows } = await vi.importActual("#lib/store/tables/rows.ts");

beforeEach(useEmptyDataFolder);

const inFolder = (name) => path.join(dataFolder(), name);

async function contentsOf(id) {
  const project = await getProject(id);
  const candles = await readAllCandles(project.series[0].id);
  return { project, candles, log: await readEntries(id, 0), users: await read().user.findMany() };
}

test("a backup comes back whole in an empty store, and labelling goes on from there", async () => {
  const project = await storeProject();
  await invite({ name: "owner", email: "owner@example.com", role: "member" });
  const [before, backup] = [await contentsOf(project.id), inFolder("backup.db")];
  await backUp(backup);
  using _ = { [Symbol.dispose]: useEmptyDataFolder() };
  await restore(backup);
  expect(await contentsOf(project.id)).toEqual(before);
  await labelSome(project, 2);
  expect((await readEntries(project.id, 12)).map(({ position }) => position)).toEqual([13, 14]);
});

test("labels are saved while a project file arrives, which shows only once it is whole", async () => {
  const project = await storeProject();
  const file = inFolder("project");
  await packProject(project.id, file);
  const original = await contentsOf(project.id);
  await insertJob("unpacking", "unpack", 1);
  let meanwhile = Promise.resolve([]);
  vi.mocked(rows.insertRows).mockImplementation(async (to, table, batch) => {
    if (table.name === "Round") {
      // It can only be had between two batches.
      meanwhile = write(async (db) => [await listProjects(), await db.project.count()]);
    }
    await insertRows(to, table, batch);
  });
  const copy = await contentsOf(await unpackProject(file, "it", "unpacking"));
  vi.mocked(rows.insertRows).mockRestore();
  expect(await meanwhile).toEqual([[original.project], 2]);
  expect(copy.project).toEqual({ ...original.project, id: copy.project.id, name: "Regimes (copy)" });
  const meaning = ({ log }) => log.map(({ classCode, start, note }) => [classCode, start, note]);
  expect(meaning(copy)).toEqual(meaning(original));
  await labelSome(copy.project, 2);
  expect((await readEntries(copy.project.id, 0)).map(({ position }) => position)).toEqual(
    Array.from({ length: 14 }, (_, index) => 13 + index),
  );
});

test("a project file that stops halfway leaves nothing", async () => {
  const file = inFolder("project");
  await packProject((await storeProject()).id, file);
  using _ = { [Symbol.dispose]: useEmptyDataFolder() };
  vi.mocked(rows.insertRows).mockImplementation((to, table, batch) =>
    table.name === "LabelEntry" ? Promise.reject(new Error("stopped")) : insertRows(to, table, batch),
  );
  await expect(unpackProject(file, "it", "unpacking")).rejects.toThrow("stopped");
  vi.mocked(rows.insertRows).mockRestore();
  const counts = () => Promise.all(["project", "series", "chunk"].map((table) => read()[table].count()));
  expect([await listProjects(), await listSeries(), await counts()]).toEqual([[], [], [1, 1, 3]]);
  await discardStaged();
  expect(await counts()).toEqual([0, 0, 0]);
});

test.runIf(onPostgres)(
  "a data folder moves into PostgreSQL, only if it is empty and the copy is true",
  async () => {
    const url = databaseUrl();
    process.env.CANDLEMARK_DATABASE_URL = "";
    const project = await storeProject();
    await invite({ name: "owner", email: "owner@example.com", role: "member" });
    const [before, accounts] = [await contentsOf(project.id), await listAccounts()];
    process.env.CANDLEMARK_DATABASE_URL = url;

    vi.mocked(rows.copyRows).mockImplementation(async (from, to, table) => {
      for await (const batch of rows.readBatches(from, table, rows.ALL))
        await insertRows(
          to,
          table,
          table.name === "LabelEntry" ? batch.with(3, { ...batch[3], note: "" }) : batch,
        );
    });
    await expect(moveToPostgres()).rejects.toThrow("The copy of LabelEntry differs");
    vi.mocked(rows.copyRows).mockRestore();
    expect(await listSeries()).toEqual([]);

    expect((await moveToPostgres()).get("LabelEntry")).toBe(12);
    expect([await contentsOf(project.id), await listAccounts()]).toEqual([before, accounts]);
    await expect(moveToPostgres()).rejects.toThrow("already holds Candlemark data");
  },
);
