import { beforeAll, expect, test } from "vitest";
import { isProjectCircle, projectCircles } from "#lib/schemas/access.ts";
import { useEmptyDataFolder } from "#lib/testing/data-folder.ts";
import { joined } from "#lib/testing/desk.ts";
import { rowsOf as exportedRows } from "#lib/testing/tables.ts";
import { recordLabel, takeSamples } from "./endpoints/labelling.ts";
import { listExamples, pinExample, readLog, recordEdit } from "./endpoints/review.ts";
import { addComment, listComments } from "./endpoints/team.ts";

const endpoints = Object.values(import.meta.glob("./endpoints/*.ts", { eager: true })).flatMap(Object.values);

let owner, first, second, project, id;

beforeAll(async () => {
  const remove = useEmptyDataFolder();
  owner = await joined("owner");
  project = await owner.newProject({ settings: { overlap: 1, overlapAnalysts: 2 } });
  ({ id } = project);
  first = await owner.addMember(id, "analyst-1", "analyst");
  second = await owner.addMember(id, "analyst-2", "analyst");
  return remove;
});

const take = async (client) => (await client.call(takeSamples, { id, body: {} })).samples[0];
const answer = (client, sampleId, said) =>
  client.call(recordLabel, { id, body: { id: crypto.randomUUID(), sampleId, ...said } });
const edit = (client, change, editId = crypto.randomUUID()) =>
  client.request(recordEdit, { id, body: { id: editId, source: "review", changes: [change] } });

async function rowsOf(table, sampleId) {
  return (await exportedRows(owner, id, { table })).filter((row) => row.id === sampleId);
}

test("nothing that an analyst can read changes with what a colleague answers, or a reviewer rules", async () => {
  const sample = await take(first);
  expect(await take(second)).toEqual(sample);
  await answer(first, sample.id, { classCode: 0 });
  const open = endpoints.filter(
    ({ method, access }) =>
      method === "GET" && isProjectCircle(access) && projectCircles[access].includes("analyst"),
  );
  const query = { ...sample, time: sample.end, timeframe: project.series[0].interval };
  const readAll = async () => {
    const replies = {};
    for (const endpoint of open) {
      const response = await second.request(endpoint, { id, sampleId: sample.id, query });
      replies[endpoint.path] = { status: response.status, ...(await response.json()), learner: undefined };
    }
    return replies;
  };
  const before = await readAll();
  expect(before["/api/projects/{id}/log"]).toMatchObject({ status: 200, entries: [] });
  await answer(first, sample.id, { classCode: 1, note: "a secret" });
  expect(await readAll()).toEqual(before);
  await edit(owner, { action: "classify", sampleIds: [sample.id], classCode: 2 });
  await owner.call(addComment, {
    id,
    sampleId: sample.id,
    body: { id: crypto.randomUUID(), text: "a secret" },
  });
  expect(await readAll()).toEqual(before);
  await answer(second, sample.id, { kind: "skip" });
});

test("an analyst's edits reach only their own answer", async () => {
  const [{ id: sampleId }] = [await take(first), await take(second)];
  const [sampleIds, editId] = [[sampleId], crypto.randomUUID()];
  await answer(first, sampleId, { classCode: 0, note: "a secret" });
  await edit(owner, { action: "classify", sampleIds, classCode: 3 }, editId);
  for (const change of [
    { action: "note", sampleIds, note: "mine" },
    { action: "delete", sampleIds },
    { action: "revert", editId },
  ])
    expect((await edit(second, change)).status).toBe(404);
  await answer(second, sampleId, { kind: "unsure" });
  for (const change of [
    { action: "classify", sampleIds, classCode: 1 },
    { action: "reopen", sampleIds },
  ])
    expect((await edit(first, change)).status).toBe(200);

  expect(await rowsOf("labels", sampleId)).toMatchObject([{ class_code: 3, analyst: "owner" }]);
  expect(await rowsOf("answers", sampleId)).toMatchObject([
    { analyst: "analyst-2", kind: "unsure", class: null, settles: false },
    { analyst: "analyst-1", kind: "label", class_code: 1, settles: false, note: "a secret" },
    { analyst: "owner", kind: "label", class_code: 3, settles: true },
  ]);
  const { entries } = await second.call(readLog, { id });
  expect(new Set(entries.map(({ analyst }) => analyst))).toEqual(new Set(["analyst-2"]));
});

test("an example is pinned only once everybody has answered it, and then names nobody", async () => {
  const { id: sampleId } = await take(first);
  await answer(first, sampleId, { classCode: 0, note: "a secret" });
  const pin = () => owner.request(pinExample, { id, body: { sampleId, classCode: 0, pinned: true } });
  expect((await pin()).status).toBe(409);
  await answer(second, (await take(second)).id, { kind: "skip" });
  expect((await pin()).status).toBe(200);
  const { examples } = await second.call(listExamples, { id });
  expect(examples).toMatchObject([{ classCode: 0 }]);
  expect(JSON.stringify(examples)).not.toMatch(/secret|analyst-1/);
});

test("a comment that is sent twice is kept once", async () => {
  const { id: sampleId } = await take(first);
  const body = { id: crypto.randomUUID(), text: " Too short to call. " };
  for (const _ of [1, 2]) await owner.call(addComment, { id, sampleId, body });
  expect((await owner.call(listComments, { id, sampleId })).comments).toMatchObject([
    { author: "owner", text: "Too short to call." },
  ]);
  expect((await owner.request(addComment, { id, sampleId: "none", body })).status).toBe(404);
});
