import { recordLabel, takeSamples } from "#lib/api/endpoints/labelling.ts";
import { answerQueue } from "./edit-fixtures.ts";
import { answer, expect, exportedRows, marketCsv, shownSample, test } from "./fixtures.ts";

const idsOf = (rows: Record<string, string>[]) => rows.map(({ id }) => id).toSorted();

test("answers outlive a reload and a closed tab, even unsent", async ({ page, context, server }) => {
  const { id } = await server.projectOn(marketCsv);
  await page.route("**/labels", (route) => route.abort());
  await page.goto(`/projects/${id}`);
  const first = await answer(page, "1");
  const next = await shownSample(page);
  await page.reload();
  expect(await shownSample(page)).toBe(next);
  await answer(page, "2");
  expect(await exportedRows(server, id)).toEqual([]);
  await page.close();

  await (await context.newPage()).goto("/");
  await expect.poll(async () => idsOf(await exportedRows(server, id))).toEqual([first, next].toSorted());
});

test("a held key answers one sample", async ({ page, server }) => {
  const { id } = await server.projectOn(marketCsv);
  await page.goto(`/projects/${id}`);
  const sample = await shownSample(page);
  for (let repeats = 0; repeats < 20; repeats++) await page.keyboard.down("1");
  await page.keyboard.up("1");
  await expect(page.getByText("All saved")).toBeVisible();
  expect(idsOf(await exportedRows(server, id))).toEqual([sample]);
});

test("two tabs get different samples, and both are saved", async ({ page, context, server }) => {
  const { id } = await server.projectOn(marketCsv);
  const tabs = [page, await context.newPage()];
  const answered = await Promise.all(
    tabs.map(async (tab) => {
      await tab.goto(`/projects/${id}`);
      const samples = [];
      for (const key of "123412") samples.push(await answer(tab, key));
      return samples;
    }),
  );
  expect(new Set(answered.flat()).size).toBe(12);
  await expect.poll(async () => idsOf(await exportedRows(server, id))).toEqual(answered.flat().toSorted());
});

test("with the server killed the analyst sees that, and the answers go when it is back", async ({
  page,
  server,
}) => {
  const { id } = await server.projectOn(marketCsv);
  await page.goto(`/projects/${id}`);
  const answered = [await answer(page, "1")];
  await expect(page.getByText("All saved")).toBeVisible();
  await server.kill();
  answered.push(await answer(page, "2"), await answer(page, "3"));
  await expect(page.getByText("Server unreachable: 2 answers kept in this browser")).toBeVisible();
  await server.start();
  await expect(page.getByText("All saved")).toBeVisible();
  for (const key of "1234") answered.push(await answer(page, key));
  await expect.poll(async () => idsOf(await exportedRows(server, id))).toEqual(answered.toSorted());
});

test("kill -9 amid a burst of saves loses none that was acknowledged, and resending doubles none", async ({
  server,
}) => {
  const { id } = await server.projectOn(marketCsv);
  const samples = [];
  while (samples.length < 60)
    samples.push(...(await server.call(takeSamples, { id, body: { count: 60 } })).samples);
  const labels = samples.map((sample) => ({
    id: crypto.randomUUID(),
    sampleId: sample.id,
    class: "ranging",
  }));
  const acknowledged: string[] = [];
  await Promise.allSettled(
    labels.map(async (body) => {
      await server.call(recordLabel, { id, body });
      if (acknowledged.push(body.sampleId) === 20) await server.kill();
    }),
  );
  await server.start();
  expect(idsOf(await exportedRows(server, id))).toEqual(expect.arrayContaining(acknowledged));
  for (const body of labels) await server.call(recordLabel, { id, body: { ...body, class: "volatile" } });
  const rows = await exportedRows(server, id);
  expect(rows).toHaveLength(labels.length);
  expect(rows.filter((row) => acknowledged.includes(row.id)).every((row) => row.class === "ranging")).toBe(
    true,
  );
});

test("when the learner fails the analyst sees why, and goes on labelling", async ({ page, server }) => {
  const modelSettings = { learningRate: 10, momentum: 0.999, layers: 4 };
  const { id } = await server.projectOn(marketCsv, { settings: { model: "neural-net", modelSettings } });
  // More than one batch, so that some were chosen after the failure.
  const answered = await answerQueue(server, id, 80);
  expect(new Set(answered.map(({ end }) => end)).size).toBe(80);
  await page.goto(`/projects/${id}`);
  for (const key of "34121") await answer(page, key);
  await expect(page.getByText("Learner: failed")).toBeVisible();
  await expect(page.getByText(/diverged.*learningRate/).first()).toBeVisible();
  await expect.poll(async () => (await exportedRows(server, id)).length).toBe(85);
});
