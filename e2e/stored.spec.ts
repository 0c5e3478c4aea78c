import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import Sqlite from "better-sqlite3";
import { strFromU8, unzipSync } from "fflate";
import { snapshotFile } from "#lib/api/endpoints/exports.ts";
import { listProjects } from "#lib/api/endpoints/projects.ts";
import { TestServer } from "#lib/testing/server.ts";
import { answer, expect, exportedRows, rowsOfCsv, test } from "./fixtures.ts";

const STORED = path.join(import.meta.dirname, "stored");

function countRows(folder) {
  const database = new Sqlite(path.join(folder, "candlemark.db"));
  const tables = ["Series", "CandleChunk", "Project", "LabelClass", "LabelEntry", "Snapshot"];
  const counts = tables.map((table) => database.prepare(`SELECT count(*) FROM "${table}"`).pluck().get());
  database.close();
  return counts;
}

for (const version of readdirSync(STORED)) {
  test(`a data folder of format ${version} opens whole, and labelling goes on`, async ({ browser }) => {
    await using page = await browser.newPage();
    const stored = (name) => path.join(STORED, version, name);
    await using server = new TestServer();
    copyFileSync(stored("candlemark.db"), path.join(server.data, "candlemark.db"));
    const counts = countRows(server.data);
    await server.start();
    expect(countRows(server.data)).toEqual(counts);

    const { projects } = await server.call(listProjects, {});
    expect(projects.map(({ name }) => `${name}.csv`).toSorted()).toEqual(
      readdirSync(stored(""))
        .filter((name) => name.endsWith(".csv"))
        .toSorted(),
    );
    for (const { id, name } of projects) {
      const csv = readFileSync(stored(`${name}.csv`), "utf8");
      expect(await exportedRows(server, id)).toMatchObject(rowsOfCsv(csv));
      if (name === "regime") {
        const frozen = await server.request(snapshotFile, { id, snapshot: "first" });
        expect(strFromU8(unzipSync(await frozen.bytes())["labels.csv"])).toBe(csv);
      }
      await page.goto(`${server.url}/projects/${id}`);
      await answer(page, "1");
      await expect(page.getByText("All saved")).toBeVisible();
      expect(await exportedRows(server, id)).toHaveLength(rowsOfCsv(csv).length + 1);
    }
  });
}
