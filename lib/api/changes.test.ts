import { beforeEach, expect, test } from "vitest";
import { DAY } from "#lib/market/time.ts";
import { useEmptyDataFolder } from "#lib/testing/data-folder.ts";
import { Client } from "#lib/testing/desk.ts";
import { candlesFrom, rowsOf } from "#lib/testing/tables.ts";
import { recordLabel, takeSamples } from "./endpoints/labelling.ts";
import { changeProject } from "./endpoints/projects.ts";
import { splitClass } from "./endpoints/review.ts";
import { changeSeries, importSeries } from "./endpoints/series.ts";

beforeEach(useEmptyDataFolder);

const client = new Client();

test("labels by forward return follow a corrected candle, and a split that is flagged or cleared", async () => {
  const rising = (row) => 100 + row;
  const settings = { window: 8, forwardReturn: { lookahead: 5, threshold: 0.005 } };
  const { id, series } = await client.newProject(settings, candlesFrom("2023-01-01", DAY, rising));
  const firstThree = async () =>
    (await rowsOf(client, id)).slice(0, 3).map((row) => `${row.end.slice(8, 10)} ${row.class}`);
  expect(await firstThree()).toEqual(["08 buy", "13 buy", "18 buy"]);

  const body = candlesFrom("2023-01-01", DAY, (row) => rising(row === 17 ? 8 : row));
  await client.call(importSeries, { query: { symbol: "TEST", conflicts: "replace" } }, { body });
  expect(await firstThree()).toEqual(["08 buy", "13 sell", "18 buy"]);
  await client.call(changeSeries, { id: series[0].id, body: { breaks: [Date.UTC(2023, 0, 15)] } });
  expect(await firstThree()).toEqual(["08 buy", "18 buy", "23 buy"]);
  await client.call(changeSeries, { id: series[0].id, body: { breaks: [] } });
  expect(await firstThree()).toEqual(["08 buy", "13 sell", "18 buy"]);
});

test("one candle tops a series up", async () => {
  const lines = candlesFrom("2023-01-01", DAY).split("\n");
  const { id } = await client.call(
    importSeries,
    { query: { symbol: "TEST" } },
    { body: lines.slice(0, -1).join("\n") },
  );
  const body = `${lines[0]}\n${lines.at(-1)}`;
  expect(await client.call(importSeries, { query: { into: id } }, { body })).toMatchObject({
    id,
    count: 900,
  });
});

test("an answer that names a class which was just removed is kept as unsure", async () => {
  const { id, classes } = await client.newProject();
  const [sample] = (await client.call(takeSamples, { id, body: {} })).samples;
  await client.call(changeProject, {
    id,
    body: { classes: classes.slice(0, 3).map(({ code, name }) => ({ code, name })) },
  });
  await client.call(recordLabel, {
    id,
    body: { id: crypto.randomUUID(), sampleId: sample.id, classCode: classes[3].code },
  });
  expect(await rowsOf(client, id, { table: "answers" })).toMatchObject([{ id: sample.id, kind: "unsure" }]);
});

test("a repeat never takes the place of the second look that a split asks for", async () => {
  const { id, classes } = await client.newProject({ settings: { repeats: true } });
  async function answer(count, name) {
    for (let given = 0; given < count; given++) {
      const [sample] = (await client.call(takeSamples, { id, body: {} })).samples;
      await client.call(recordLabel, {
        id,
        body: { id: crypto.randomUUID(), sampleId: sample.id, class: name },
      });
    }
  }
  await answer(24, classes[0].name);
  await client.call(splitClass, { id, body: { code: classes[0].code, name: "new" } });
  await answer(70, "new");
  expect(new Set((await rowsOf(client, id)).map((row) => row.class))).toEqual(new Set(["new"]));
});
