import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { beforeEach, expect, test } from "vitest";
import { dataFolder } from "#lib/paths.ts";
import { useEmptyDataFolder } from "#lib/testing/data-folder.ts";
import { read, write } from "./database.ts";
import { getJob, insertJob } from "./jobs.ts";

beforeEach(useEmptyDataFolder);

const openDirectly = () => new Sqlite(path.join(dataFolder(), "candlemark.db"));
const job = (id) => ({ data: { id, kind: "test", state: "running", pid: 0, createdAt: 0 } });

test("a write is not lost with another request's rollback, nor is that one's work seen", async () => {
  const begun = Promise.withResolvers();
  const doomed = write(async (db) => {
    await db.job.create(job("doomed"));
    begun.resolve(null);
    await sleep(50);
    throw new Error("rolled back");
  });
  await begun.promise;
  expect(await read().job.count()).toBe(0);
  await Promise.all([insertJob("kept", "test"), expect(doomed).rejects.toThrow("rolled back")]);
  expect(openDirectly().prepare("SELECT id FROM Job").pluck().all()).toEqual(["kept"]);
});

test("a write waits for another connection's lock without blocking the event loop", async () => {
  await read().job.count();
  const other = openDirectly();
  other.exec("BEGIN IMMEDIATE");
  const waiting = insertJob("patient", "test");
  await sleep(50);
  other.exec("COMMIT");
  await waiting;
  expect((await getJob("patient")).state).toBe("running");
});

test("commits are synced to disk, and the reader cannot write", async () => {
  expect(await write((db) => db.$queryRaw`PRAGMA synchronous`)).toEqual([{ synchronous: 2n }]);
  await expect(read().job.create(job("stray"))).rejects.toThrow(/readonly/);
});

test("a database from a newer version is refused", () => {
  openDirectly().pragma("user_version = 999");
  expect(read).toThrow("newer Candlemark");
});
