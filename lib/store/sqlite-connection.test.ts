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

test("a write waits for another connection's lock without blocking the event loop", async () => {
  await read().job.count();
  const other = openDirectly();
  other.exec("BEGIN IMMEDIATE");
  const waiting = insertJob("patient", "test", 1);
  await sleep(50);
  other.exec("COMMIT");
  await waiting;
  expect((await getJob("patient")).state).toBe("running");
});

test("commits are synced to disk", async () => {
  expect(await write((db) => db.$queryRaw`PRAGMA synchronous`)).toEqual([{ synchronous: 2n }]);
});
