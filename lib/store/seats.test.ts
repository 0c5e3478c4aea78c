import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { LEASE, QueueRequest } from "#lib/schemas/labels.ts";
import { REPEAT } from "#lib/tasks/label-log.ts";
import { useEmptyDataFolder } from "#lib/testing/data-folder.ts";
import { projectOn } from "#lib/testing/datasets.ts";
import { syntheticMarket } from "#lib/testing/markets.ts";
import { write } from "./database.ts";
import { appendEntry, countAnswers } from "./labels.ts";
import { insertProject } from "./projects.ts";
import { leaseSamples, publishRound } from "./queue.ts";
import { queueAgain } from "./second-looks.ts";

beforeEach(useEmptyDataFolder);
afterEach(() => void vi.useRealTimers());

/** A project with 200 samples in its queue, and the two things that an analyst does in it. */
async function desk(settings = {}) {
  const { name, task, window, cut, seed, rule, classes, settings: usual } = projectOn([syntheticMarket(200)]);
  const data = {
    symbol: "S",
    source: "file",
    interval: 1,
    count: 1,
    firstTime: 0,
    lastTime: 0,
    breaks: [],
    createdAt: 0,
  };
  const series = await write((db) => db.series.create({ data }));
  const fields = { name, task, window, cut, seed, rule, classes };
  const project = await insertProject({ ...fields, series: [series], settings: { ...usual, ...settings } });
  const samples = Array.from({ length: 200 }, (_, end) => ({
    seriesId: series.id,
    start: end,
    end,
    knownAt: end,
    role: "train",
  }));
  await publishRound(project, { logPosition: 0, seed, handedOut: 0, samples });
  const take = async (analyst, count, request = {}) =>
    (await leaseSamples(project, analyst, QueueRequest.parse({ count, ...request }))).map(({ id }) => id);
  const answer = (analyst, sampleId, kind = "label") => {
    const times = { start: 0, end: 0, knownAt: 0, labelledAt: 0, durationMs: null };
    const said = { kind, classCode: 0, value: null, hindsight: false, source: "queue", note: "" };
    return appendEntry(project.id, { id: crypto.randomUUID(), sampleId, analyst, ...times, ...said });
  };
  return { id: project.id, take, answer };
}

function letPass(ms) {
  vi.setSystemTime(Date.now() + ms);
}

test("analysts who ask at once get different samples, even from tabs of the same name", async () => {
  const { take } = await desk();
  const taken = await Promise.all(["a", "b", "c", "d"].map((analyst) => take(analyst, 5, { holder: "tab" })));
  expect(new Set(taken.flat()).size).toBe(20);
  expect(await take("b", 5, { holder: "tab" })).toEqual(taken[1]);
});

test("a lease that is neither answered nor renewed goes to the next analyst", async () => {
  const { take, answer } = await desk();
  const [answered, renewed, left] = await take("a", 3);
  await answer("a", answered);
  letPass(LEASE - 1000);
  await take("a", 1, { holding: [answered, renewed] });
  await take("b", 1, { holding: [left] });
  letPass(2000);
  const next = await take("c", 3);
  expect([answered, renewed, left].filter((id) => next.includes(id))).toEqual([left]);
});

test("the chosen share goes to the chosen number of analysts, and never twice to one", async () => {
  const { take, answer } = await desk({ overlap: 0.25, overlapAnalysts: 3 });
  const seen = [];
  for (let before = -1; before < seen.length;) {
    before = seen.length;
    for (const analyst of ["a", "b", "c", "d"]) {
      for (const id of await take(analyst, 7)) {
        seen.push({ id, analyst });
        await answer(analyst, id);
      }
    }
  }
  const sizes = Map.groupBy(seen, ({ id }) => id)
    .values()
    .map((group) => group.length);
  const bySize = Object.groupBy(sizes, String);
  expect([Object.keys(bySize), bySize[1].length, bySize[3].length]).toEqual([["1", "3"], 150, 50]);
  expect(new Set(seen.map(({ id, analyst }) => id + analyst)).size).toBe(300);
});

test("a late answer counts as having seen the sample", async () => {
  const { take, answer } = await desk({ overlap: 1 });
  const [id] = await take("a", 1);
  letPass(LEASE + 1);
  expect(await take("b", 1)).toEqual([id]);
  await answer("a", id);
  expect(await take("a", 1)).not.toEqual([id]);
});

test("an undo gives the analyst their own seat back, and leaves a colleague's answer", async () => {
  const { id: projectId, take, answer } = await desk({ overlap: 1, overlapAnalysts: 2 });
  const [[id]] = [await take("a", 1, { holder: "tab" }), await take("b", 1)];
  await answer("a", id);
  await answer("b", id);
  await answer("a", id, "undo");
  expect((await countAnswers()).get(projectId)).toBe(1);
  expect(await take("c", 1)).not.toEqual([id]);
  expect(await take("a", 1, { holder: "tab" })).toEqual([id]);
});

test("a repeat waits for the analyst whom it measures", async () => {
  const { take, answer } = await desk();
  const [id] = await take("a", 1);
  await answer("a", id);
  await queueAgain([id], REPEAT);
  const offered = {};
  for (const analyst of ["b", "b", "a", "b", "a"])
    if ((await take(analyst, 1))[0] === id) offered[analyst] = true;
  expect(offered).toEqual({ a: true });
});
