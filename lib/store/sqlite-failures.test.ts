import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { beforeEach, expect, test } from "vitest";
import { assetPath, databaseFile, dataFolder } from "#lib/paths.ts";
import { explained } from "#lib/storage-errors.ts";
import { useEmptyDataFolder } from "#lib/testing/data-folder.ts";
import { backUp, restore } from "./backup.ts";
import { read, write } from "./database.ts";
import { migrate } from "./migrate.ts";
import { openSqlite } from "./sqlite-file.ts";

beforeEach(useEmptyDataFolder);

const keep = (name, value = "") => write((db) => db.secret.create({ data: { name, value } }));
const kept = async () => (await read().secret.findMany({ orderBy: { name: "asc" } })).map(({ name }) => name);
const failureOf = (work) => Promise.try(work).then(() => "no failure", explained);
const refusal = (text) => ({ code: "unavailable", message: expect.stringContaining(text) });

/** Makes a database with one row, which nothing has open, and then changes its bytes. */
function alteredDatabase(alter) {
  migrate(databaseFile(), assetPath("migrations"));
  openSqlite(databaseFile()).exec("INSERT INTO Secret VALUES ('old', '')").close();
  const bytes = readFileSync(databaseFile());
  const backup = path.join(dataFolder(), "backup.db");
  writeFileSync(backup, bytes);
  writeFileSync(databaseFile(), alter(bytes));
  return backup;
}

test("a full disk refuses a write, loses nothing, and needs no restart once there is room", async () => {
  const allow = (pages) => write((db) => db.$queryRawUnsafe(`PRAGMA max_page_count = ${pages}`));
  await keep("before");
  await allow(1);
  expect(await failureOf(() => keep("during", "x".repeat(1e6)))).toMatchObject(refusal("The disk is full"));
  expect(await kept()).toEqual(["before"]);
  await allow(1e6);
  await keep("later", "x".repeat(1e6));
  expect(await kept()).toEqual(["before", "later"]);
});

test("a database that cannot be written says so", async () => {
  // Permissions do not bind root, but this byte of the header does.
  alteredDatabase((bytes) => bytes.fill(3, 18, 19));
  expect(await failureOf(() => keep("new"))).toMatchObject(refusal(`Cannot write to ${dataFolder()}`));
});

test("a data folder that cannot be made says so", async () => {
  writeFileSync(path.join(dataFolder(), "file"), "");
  process.env.CANDLEMARK_DATA = path.join(dataFolder(), "file", "folder");
  expect(await failureOf(kept)).toMatchObject(refusal(`Cannot write to ${dataFolder()} (ENOTDIR`));
});

test.each([
  ["overwritten", (bytes) => bytes.fill(7, 0, 100)],
  ["cut short", (bytes) => bytes.subarray(0, 3 * 4096)],
  ["scrambled", (bytes) => bytes.fill(7, 4096)],
])("a database that was %s is left as it is, and a backup replaces it", async (_, damage) => {
  const backup = alteredDatabase(damage);
  const damaged = readFileSync(databaseFile());
  expect(await failureOf(kept)).toMatchObject(refusal("is damaged"));
  expect(await failureOf(() => backUp(backup))).toMatchObject(refusal("is damaged"));
  expect(readFileSync(await restore(backup)).equals(damaged)).toBe(true);
  expect(await kept()).toEqual(["old"]);
});

test("a database from a newer version is refused, and left as it is", async () => {
  alteredDatabase((bytes) => bytes.fill(99, 63, 64));
  const newer = readFileSync(databaseFile());
  expect(await failureOf(kept)).toMatchObject(refusal("was written by a newer Candlemark"));
  expect(readFileSync(databaseFile()).equals(newer)).toBe(true);
});
