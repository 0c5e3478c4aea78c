import { beforeEach, expect, test } from "vitest";
import { useEmptyDataFolder } from "#lib/testing/data-folder.ts";
import { read, write } from "./database.ts";
import { insertMany } from "./insert-many.ts";

beforeEach(useEmptyDataFolder);

test("rows come back in order, as Prisma would have stored them", async () => {
  const span = { start: 1.7e12 + 0.5, end: 2 ** 52, knownAt: 0 };
  const entries = Array.from({ length: 1200 }, (_, index) => ({
    ...span,
    id: `entry ${index}`,
    projectId: "p",
    sampleId: "s",
    kind: index % 2 ? "label" : "skip",
    classCode: index % 2 ? index : null,
    value: index % 3 ? -1e-7 * index : null,
    hindsight: index % 5 === 0,
    source: "2024-01-01T00:00:00Z",
    analyst: "007",
    note: `'); DROP TABLE "Sample"; -- $1 ? 日本\n`,
    labelledAt: index,
  }));
  await write(async (db) => {
    const series = { symbol: "", source: "", interval: 1, count: 1, firstTime: 0, lastTime: 0, breaks: [] };
    await db.series.create({ data: { id: "series", ...series, createdAt: 0 } });
    const project = { name: "", task: "regime", window: 1, cut: 0, seed: 0, settings: {} };
    await db.project.create({ data: { id: "p", ...project, createdAt: 0 } });
    const sample = { id: "s", projectId: "p", seriesId: "series", role: "free", state: "answered" };
    await insertMany(db, "Sample", [{ ...sample, ...span }]);
    await insertMany(db, "LabelEntry", entries);
    await insertMany(db, "LabelEntry", []);
  });
  expect(await read().labelEntry.findMany({ orderBy: { position: "asc" } })).toMatchObject(entries);
});
