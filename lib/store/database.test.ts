import { setTimeout as sleep } from "node:timers/promises";
import { beforeEach, expect, test } from "vitest";
import { databaseFile, databaseUrl } from "#lib/paths.ts";
import { useEmptyDataFolder } from "#lib/testing/data-folder.ts";
import { read, write, writeUrgently } from "./database.ts";
import { getJob, listResults, updateJob } from "./jobs.ts";
import { connectPostgres } from "./postgres/connection.ts";
import { connectSqlite } from "./sqlite-connection.ts";

beforeEach(useEmptyDataFolder);

const job = (id) => ({ data: { id, kind: "test", state: "running", pid: 0, createdAt: 0 } });
const insert = (id) => write((db) => db.job.create(job(id)));
const ids = async (where = {}) =>
  (await read().job.findMany({ where, orderBy: { id: "asc" } })).map(({ id }) => id);

/** As another process would. */
function anotherWriter() {
  const url = databaseUrl();
  const { writer, takeWriteLock } = url ? connectPostgres(url) : connectSqlite(databaseFile());
  return (work) => writer.$transaction((db) => takeWriteLock(db).then(() => work(db)), { maxWait: 30_000 });
}

test("a write is not lost with another request's rollback, nor is that one's work seen", async () => {
  const begun = Promise.withResolvers();
  const doomed = write(async (db) => {
    await db.job.create(job("doomed"));
    begun.resolve(null);
    await sleep(50);
    throw new Error("rolled back");
  });
  const rolledBack = expect(doomed).rejects.toThrow("rolled back");
  await begun.promise;
  expect(await ids()).toEqual([]);
  await Promise.all([insert("kept"), rolledBack]);
  expect(await ids()).toEqual(["kept"]);
});

test("urgent writes pass those that wait, and one that fails spoils no other", async () => {
  const order = [];
  const adding = (id) => (db) => db.job.create(job(id)).then(() => order.push(id));
  const outcomes = await Promise.allSettled([
    ...["1", "2"].map((id) => write(adding(id))),
    ...["a", "1", "b"].map((id) => writeUrgently(adding(id))),
  ]);
  expect(outcomes.map(({ status }) => status === "fulfilled")).toEqual([true, true, true, false, true]);
  expect([order.slice(0, 2), await ids()]).toEqual([
    ["1", "a"],
    ["1", "2", "a", "b"],
  ]);
});

test("the reader cannot write", async () => {
  await expect(read().job.create(job("stray"))).rejects.toThrow(/read-?only/);
});

test("what a write reads stays true, whoever else is writing", async () => {
  const appendNext = async (db) => {
    const count = await db.job.count();
    await sleep(2);
    await db.job.create(job(String(count)));
  };
  const writers = [write, anotherWriter(), anotherWriter()];
  await Promise.all(writers.flatMap((writer) => [1, 2, 3].map(() => writer(appendNext))));
  expect((await ids()).join("")).toBe("012345678");
});

test("numbered rows appear in the order of their numbers, so a reader that follows them misses none", async () => {
  const append = (pause) => async (db) => {
    await db.chunk.create({ data: { stagedBy: "", time: new Uint8Array() } });
    await sleep(pause);
  };
  const writers = [write, anotherWriter(), anotherWriter()];
  let isWriting = true;
  const writing = Promise.all(
    writers.flatMap((writer, index) => [1, 2, 3].map(() => writer(append(20 * index)))),
  );
  void writing.finally(() => (isWriting = false));
  const seen = [];
  for (let isLast = false; !isLast; await sleep(1)) {
    isLast = !isWriting;
    const fresh = await read().chunk.findMany({
      where: { id: { gt: seen.at(-1) ?? 0 } },
      orderBy: { id: "asc" },
    });
    seen.push(...fresh.map(({ id }) => id));
  }
  expect(seen.join("")).toBe("123456789");
});

test("text is ordered and compared by its bytes", async () => {
  for (const id of ["a:1", "B", "a", "a:x", "a1", "é"]) await insert(id);
  expect(await ids()).toEqual(["B", "a", "a1", "a:1", "a:x", "é"]);
  expect(await ids({ id: { gt: "a:", lt: "a:~" } })).toEqual(["a:1", "a:x"]);
});

test("text with a NUL in it is stored, and can be looked for", async () => {
  await insert("a\0b");
  expect(await ids({ id: "a\0b" })).toEqual([expect.stringMatching(/^a.b$/)]);
});

test("JSON keeps the order of its keys and every digit", async () => {
  const result = { projectId: "p", zebra: 0.1 + 0.2, ant: [1e-300, 1_700_000_000_001, "\0"] };
  await insert("j");
  await updateJob("j", { state: "done", result });
  expect(JSON.stringify((await getJob("j")).result)).toBe(JSON.stringify(result));
  expect([await listResults("test", "p"), await listResults("test", "q")]).toEqual([[result], []]);
});
