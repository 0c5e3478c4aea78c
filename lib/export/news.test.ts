import { expect, test } from "vitest";
import { allocateCandles } from "#lib/market/candles.ts";
import { concatRows, sliceRows, sortRows } from "#lib/market/rows.ts";
import { DAY, HOUR, MINUTE } from "#lib/market/time.ts";
import { ExportRequest } from "#lib/schemas/export.ts";
import { applyDrafts } from "#lib/tasks/classes.ts";
import { Dataset } from "#lib/tasks/dataset.ts";
import { firstCut } from "#lib/tasks/frame.ts";
import { news } from "#lib/tasks/news.ts";
import { usualSettings } from "#lib/tasks/settings.ts";
import { storiesOf, textOf } from "#lib/tasks/stories.ts";
import { FIRST_HEADLINE, plantedSentiment, syntheticHeadlines } from "#lib/testing/headlines.ts";
import { tableMaker } from "./registry.ts";
import { recordsOf } from "./table.ts";

const START = Date.UTC(2024, 0, 10);
const headlines = syntheticHeadlines(400, 20 * MINUTE);
const answered = new Set(headlines.text.filter((_, row) => row % 4 === 0));

function datasetOf(rows, isAnswered = (text) => answered.has(text)) {
  const sources = storiesOf([rows], 1);
  const classes = applyDrafts({ classes: [], retiredClasses: [] }, news.classes, news.classes);
  const project = {
    task: "news",
    window: 1,
    cut: firstCut(sources, 1, 0),
    cutMoves: [],
    seed: 1,
    settings: usualSettings(news, 1),
    series: [{ id: "0", kind: "headlines", symbol: "ACME", interval: 0 }],
    classes,
    retiredClasses: [],
  };
  const log = Array.from(sources[0].ends, (end, row) => ({
    end,
    key: sources[0].keyOf(row),
    text: textOf(sources[0], row),
  }))
    .filter(({ text }) => isAnswered(text))
    .map(({ end, key, text }, position) => ({
      position,
      start: end,
      end,
      knownAt: end + 1,
      kind: "label",
      hindsight: false,
      source: "queue",
      analyst: "local",
      note: "",
      classCode: classes.find(({ name }) => name === plantedSentiment(text)).code,
      sample: { id: key, key, seriesId: "0", start: end, end, role: "train" },
    }));
  return new Dataset(project, sources, log);
}

function marketAt(times, interval = HOUR) {
  const candles = allocateCandles(times.length);
  candles.time.set(times);
  return { symbol: "ACME/USD", candles, interval, breaks: [] };
}

const hourly = marketAt(Array.from({ length: 200 }, (_, row) => START + row * HOUR));

async function rowsOf(dataset, table, markets = [hourly]) {
  const readMarkets = async (isWanted) => markets.filter(({ symbol }) => isWanted(symbol));
  const made = await tableMaker("news", table)(dataset, ExportRequest.parse({ table }), () => {}, {
    readMarkets,
  });
  const rows = [...recordsOf(made)];
  expect(rows).toHaveLength(made.rowCount);
  return rows;
}

test("a candle's sentiment is the mean of the texts published within it", async () => {
  const dataset = datasetOf(headlines);
  const [texts, candles] = [await rowsOf(dataset, "texts"), await rowsOf(dataset, "candles")];
  const tone = ({ label, p_bullish, p_bearish }) =>
    label ? { bullish: 1, bearish: -1, neutral: 0 }[label] : p_bullish - p_bearish;
  expect(candles).toHaveLength(134);
  for (const { time, available_at, sentiment, stories, n_bullish } of candles) {
    const within = texts.filter((text) => text.time >= time && text.available_at <= available_at);
    const judged = within.filter(({ label, predicted }) => label ?? predicted);
    expect([stories, n_bullish]).toEqual([
      within.length,
      judged.filter(({ label, predicted }) => (label ?? predicted) === "bullish").length,
    ]);
    const mean = judged.reduce((sum, text) => sum + tone(text), 0) / judged.length;
    expect(sentiment).toEqual(judged.length > 0 ? expect.closeTo(mean, 3) : null);
  }
  const late = texts.slice(200);
  expect(late.filter(({ text, predicted }) => predicted === plantedSentiment(text)).length).toBeGreaterThan(
    180,
  );
});

test("later and undated texts, and their labels, change no row", async () => {
  const undated = syntheticHeadlines(100, 0);
  const whole = datasetOf(
    concatRows([undated, headlines]),
    (text) => answered.has(text) || undated.text.includes(text),
  );
  const early = datasetOf(sliceRows(headlines, 0, 251));
  const candles = await rowsOf(early, "candles");
  expect((await rowsOf(whole, "candles")).slice(0, candles.length)).toEqual(candles);
  const signals = async (dataset) =>
    (await rowsOf(dataset, "texts"))
      .filter(({ time }) => time !== null)
      .map((row) => ({ ...row, split: "" }));
  expect((await signals(whole)).slice(0, 251)).toEqual(await signals(early));
});

test("a copy shares its story's split and label, and counts again only after a day", async () => {
  const copy = (delay) => ({
    ...sliceRows(headlines, 0, 1),
    time: Float64Array.of(FIRST_HEADLINE + delay),
    text: [`${headlines.text[0]} - Reuters`],
  });
  const dataset = datasetOf(sortRows(concatRows([headlines, copy(MINUTE), copy(5 * DAY)])));
  const texts = await rowsOf(dataset, "texts");
  const { story, label } = texts[0];
  expect(label).toBe(plantedSentiment(headlines.text[0]));
  expect(texts.filter(({ duplicate }) => duplicate)).toMatchObject(
    Array(2).fill({ story, label, split: "train" }),
  );
  const candles = await rowsOf(dataset, "candles");
  expect([candles[0], candles[120]]).toMatchObject([
    { headlines: 3, stories: 2 },
    { headlines: 4, stories: 4 },
  ]);
});

test("news from a gap waits for the next candle, and a symbol without candles gets days", async () => {
  const rows = { ...headlines, symbol: headlines.text.map((_, row) => (row < 100 ? "$ACME $BETA" : "")) };
  const candles = await rowsOf(datasetOf(rows), "candles", [marketAt([START + DAY, START + 4 * DAY], DAY)]);
  expect(
    candles.map(({ symbol, time, close, stories }) => [symbol, (time - START) / DAY, close, stories]),
  ).toEqual([
    ["ACME/USD", 1, 0, 72],
    ["ACME/USD", 4, 0, 216],
    ["BETA", 0, null, 71],
    ["BETA", 1, null, 29],
  ]);
});

test("undated text is all predicted, and no table gives it a time", async () => {
  const rows = syntheticHeadlines(100, 0);
  const dataset = datasetOf(rows, (text) => rows.text.indexOf(text) < 30);
  const texts = await rowsOf(dataset, "texts");
  expect(texts).toMatchObject(
    rows.text.map((text) => ({
      text,
      time: null,
      available_at: null,
      in_sample: true,
      predicted: expect.any(String),
    })),
  );
  const labels = await rowsOf(dataset, "labels");
  expect(labels).toMatchObject(
    labels.map(({ text }) => ({ start: null, end: null, known_at: null, class: plantedSentiment(text) })),
  );
  expect([labels.length, await rowsOf(dataset, "candles")]).toEqual([30, []]);
});

test("a label does not follow its story back to before it was known, nor across the cut", async () => {
  const text = headlines.text.at(-4);
  const before = datasetOf(headlines, (each) => each === text);
  const log = before.log.map((entry) => ({ ...entry, sample: { ...entry.sample, role: "test" } }));
  const earlier = {
    ...sliceRows(headlines, 0, 1),
    time: Float64Array.of(FIRST_HEADLINE + MINUTE),
    text: [text],
  };
  const dataset = new Dataset(
    before.project,
    storiesOf([sortRows(concatRows([headlines, earlier]))], 1),
    log,
  );
  expect((await rowsOf(dataset, "texts")).filter((row) => row.text === text)).toMatchObject(
    Array(2).fill({ label: null, hindsight_label: plantedSentiment(text), split: "purged" }),
  );
  expect(await rowsOf(dataset, "labels")).toMatchObject([{ split: "purged" }]);
  expect((await rowsOf(dataset, "candles")).filter(({ labelled }) => labelled > 0)).toEqual([]);
});
