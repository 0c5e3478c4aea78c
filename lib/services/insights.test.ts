import { beforeEach, expect, test } from "vitest";
import { recordLabel, takeSamples } from "#lib/api/endpoints/labelling.ts";
import { progress } from "#lib/api/endpoints/progress.ts";
import { useEmptyDataFolder } from "#lib/testing/data-folder.ts";
import { Client } from "#lib/testing/desk.ts";

beforeEach(useEmptyDataFolder);

test("only a caller who accepts an old answer gets one", async () => {
  const client = new Client();
  const { id } = await client.newProject();
  const { samples } = await client.call(takeSamples, { id, body: {} });
  const lately = { id, query: { maxAgeMs: 60_000 } };
  expect(await client.call(progress, lately)).toMatchObject({ answers: 0, analystsAtWork: 0 });
  const body = { id: crypto.randomUUID(), sampleId: samples[0].id, kind: "skip" };
  await client.call(recordLabel, { id, body });

  expect(await client.call(progress, lately)).toMatchObject({ skipped: 0 });
  expect(await client.call(progress, { id })).toMatchObject({ skipped: 1, analystsAtWork: 1 });
  expect(await client.call(progress, { id, query: { maxAgeMs: 0.001 } })).toMatchObject({ skipped: 1 });
});
