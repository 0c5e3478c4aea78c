import { beforeEach, describe, expect, test } from "vitest";
import { DAY, HOUR } from "#lib/market/time.ts";
import { useEmptyDataFolder } from "#lib/testing/data-folder.ts";
import { Client, joined } from "#lib/testing/desk.ts";
import { candlesFrom, exported, rowsOf } from "#lib/testing/tables.ts";
import { importLabels } from "./endpoints/label-imports.ts";
import { recordLabel, takeSamples } from "./endpoints/labelling.ts";
import { createProject } from "./endpoints/projects.ts";
import { recordEdit } from "./endpoints/review.ts";

beforeEach(useEmptyDataFolder);

const classes = [{ name: "up" }, { name: "down" }];

const send = (client, id, body, query = {}) => client.call(importLabels, { id, query }, { body });
const answer = (client, id, sampleId, said) =>
  client.call(recordLabel, { id, body: { id: crypto.randomUUID(), sampleId, ...said } });

describe("a span is the one that the file means", () => {
  const markets = {
    dates: candlesFrom("2023-01-01T00:00Z", DAY),
    newYork: candlesFrom("2023-01-01T05:00Z", DAY),
    tokyo: candlesFrom("2022-12-31T15:00Z", DAY),
    hours: candlesFrom("2023-03-01T00:00Z", HOUR),
  };
  const dates = "start,end,class\n2023-03-03,2023-03-07,up";
  const withOffset = (offset) => dates.replaceAll(/\d(?=,)/g, `$& 00:00:00${offset}`);
  const spansAfter = async (market, file, query) => {
    const client = new Client();
    const { id } = await client.newProject({ classes, window: 8 }, markets[market]);
    await send(client, id, file, query);
    return (await rowsOf(client, id)).map(({ start, end }) => `${start.slice(5, 13)} ${end.slice(5, 13)}`);
  };

  test.each([
    ["dates", dates, { timezone: "America/New_York" }, "03-03T00 03-07T00"],
    ["dates", withOffset("-05:00"), {}, "03-03T00 03-07T00"],
    ["dates", withOffset("+09:00"), {}, "03-03T00 03-07T00"],
    ["dates", "start,end,class\n2023-03,2023-04,up", {}, "03-01T00 04-30T00"],
    ["dates", "Entry time,Exit time,label\n2023-03-03,2023-03-07,up", {}, "03-03T00 03-07T00"],
    ["newYork", dates, {}, "03-03T05 03-07T05"],
    ["newYork", withOffset("-05:00"), {}, "03-03T05 03-07T05"],
    ["newYork", "time,label\n2023-03-10,up", {}, "03-03T05 03-10T05"],
    ["tokyo", dates, { timezone: "Asia/Tokyo" }, "03-02T15 03-06T15"],
    ["hours", dates, {}, "03-03T00 03-07T23"],
    ["hours", withOffset(""), {}, "03-03T00 03-07T00"],
    ["newYork", withOffset(""), {}, "03-03T05 03-07T05"],
    ["hours", "time,entry,exit,label\n2023-03-03 10:00,395.2,397.1,up", {}, "03-03T03 03-03T10"],
    [
      "hours",
      "time,close_time,high,low,label\n2023-03-03 10:00,2023-03-03 11:00,2,1,up",
      {},
      "03-03T03 03-03T10",
    ],
    ["hours", dates, { timezone: "Europe/Paris" }, "03-02T23 03-07T22"],
    ["hours", "start,end,class\n2023-03-03 10:00,2023-03-03,up", {}, "03-03T10 03-03T23"],
    ["hours", "start,end,class\n2023-03-03 10:00,2023-03-07 00:00,up", {}, "03-03T10 03-07T00"],
    ["hours", "time,label\n2023-03-03,up\n2023-03-04,up", {}, "03-03T00 03-04T23"],
    [
      "hours",
      "start_date,start_time,end_date,end_time,class\n2023-03-03,10:00,2023-03-07,15:00,up",
      {},
      "03-03T10 03-07T15",
    ],
  ])("on %s, from %j with %j", async (market, file, query, span) => {
    expect(await spansAfter(market, file, query)).toEqual([span]);
  });

  test.each([
    [
      "hours",
      "2023-03-03,10:00,2023-03-07,15:00,up\n2023-03-08,10:00,2023-03-09,15:00,up",
      /column named label/,
    ],
    ["hours", "open_time,close_time,label\n2023-03-03 05:00,2023-03-07 09:00,up", /both .*open_time/],
    ["tokyo", dates, /either of two.*--timezone/],
    ["dates", "Peak,Trough,class\n2023-03-03,2023-03-07,up", /both .*Peak.* and .*Trough/],
    ["dates", "t0,t1,label\n1677801600,1678147200,up\n1678801600,1679147200,up", /both .*t0.* and .*t1/],
  ])("or it is refused: on %s, from %j", async (market, file, words) => {
    await expect(spansAfter(market, file)).rejects.toThrow(words);
  });
});

test("a label known on a date is known once that day is over", async () => {
  const client = new Client();
  const { id } = await client.newProject({ classes }, candlesFrom("2023-03-01T00:00Z", HOUR));
  await send(client, id, "start,end,class,known_at\n2023-03-03,2023-03-04,up,2023-03-10");
  expect(await rowsOf(client, id)).toMatchObject([
    { known_at: "2023-03-11T00:00:00.000Z", hindsight: false },
  ]);
});

test("every analyst's answers come back as the labels that they made", async () => {
  const owner = await joined("owner");
  const { id, series } = await owner.newProject({ classes, settings: { overlap: 1, overlapAnalysts: 3 } });
  let samples;
  for (const [index, said] of ["up", "down", "down"].entries()) {
    const analyst = await owner.addMember(id, `analyst-${index}`, "analyst");
    ({ samples } = await analyst.call(takeSamples, { id, body: { count: 4 } }));
    for (const sample of samples) await answer(analyst, id, sample.id, { class: said });
  }
  const changes = [
    { action: "classify", sampleIds: [samples[0].id], classCode: 0 },
    { action: "delete", sampleIds: [samples[1].id] },
  ];
  await owner.call(recordEdit, { id, body: { id: crypto.randomUUID(), source: "review", changes } });
  const answers = await exported(owner, id, { table: "answers" });
  const copy = await owner.call(createProject, {
    body: { name: "Copy", seriesIds: [series[0].id], classes },
  });
  await send(owner, copy.id, answers);

  const outcomes = async (of) => (await rowsOf(owner, of)).map((row) => [row.end, row.known_at, row.class]);
  expect(await outcomes(copy.id)).toEqual(await outcomes(id));
  expect(await send(owner, id, answers)).toMatchObject({ added: 0, conflicts: 0, unchanged: 3 });
  const noted = (await exported(owner, id)).replaceAll('"note":""', '"note":"checked"');
  expect(await send(owner, id, noted, { conflicts: "replace" })).toMatchObject({ conflicts: 1, leftOut: 2 });
});

test("a project's own exports change nothing but the notes that were added, whatever its classes are called", async () => {
  const client = new Client();
  const names = ["σ²", "1.0", "a  b"];
  const { id } = await client.newProject(
    { classes: names.map((name) => ({ name })) },
    candlesFrom("2023-01-01", DAY),
  );
  for (const [index, sample] of (
    await client.call(takeSamples, { id, body: { count: 30 } })
  ).samples.entries())
    await answer(client, id, sample.id, { class: names[index % 3] });
  const before = await rowsOf(client, id);
  const spans = await exported(client, id, { table: "spans" });
  expect(spans.trim().split("\n").length).toBeLessThan(30);
  expect(await send(client, id, spans)).toMatchObject({ added: 0, conflicts: 0 });

  const noted = before.map((row) => ({ ...row, note: "checked" }));
  await send(client, id, noted.map((row) => JSON.stringify(row)).join("\n"), { conflicts: "replace" });
  expect(await rowsOf(client, id)).toEqual(noted);
});
