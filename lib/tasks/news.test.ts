import { expect, test } from "vitest";
import { argmaxOfRow } from "#lib/learning/matrix.ts";
import { textModels } from "#lib/learning/models/text.ts";
import { seededRandom } from "#lib/learning/random.ts";
import { examplesAt } from "#lib/learning/simulation/trial.ts";
import { strategies } from "#lib/learning/strategies/registry.ts";
import { concatRows, sliceRows, sortRows } from "#lib/market/rows.ts";
import { HOUR, realTime } from "#lib/market/time.ts";
import { FIRST_HEADLINE, plantedSentiment, syntheticHeadlines } from "#lib/testing/headlines.ts";
import { firstCut, frameOf } from "./frame.ts";
import { news } from "./news.ts";
import { storiesOf, textOf } from "./stories.ts";
import { onText } from "./text-learner.ts";
import { splitAgainst, textExperiment } from "./text-simulation.ts";
import { packWindows } from "./windows.ts";

const classNames = news.classes.map(({ name }) => name);
const settings = { task: "news", model: "default", strategy: "default", classCount: 3 };
const repost = (rows, delay) => ({
  ...rows,
  time: rows.time.map((time) => time && time + delay),
  text: rows.text.map((text) => `BREAKING: ${text}`),
});

function heldOut(all, seed = 1) {
  const sources = storiesOf(all, seed);
  const { last } = news.strata(frameOf(sources, 1, 0, firstCut(sources, 1, 0)))[0];
  return new Set(Array.from(last, (row) => textOf(sources[0], row)));
}

test("a story belongs to the series that told it first, and every copy points to it", () => {
  const first = syntheticHeadlines(50);
  const [late, early] = storiesOf([repost(first, 900 * HOUR), first], 1);
  expect([late.ends.length, early.ends]).toEqual([0, first.time]);
  expect([[...late.told.market], [...late.told.last]]).toEqual([Array(50).fill(1), [...Array(50).keys()]]);
});

test("a key still names its story after an earlier copy and other history are imported", () => {
  const rows = syntheticHeadlines(20);
  const key = storiesOf([rows], 1)[0].keyOf(7);
  const older = [syntheticHeadlines(9, HOUR, FIRST_HEADLINE - 500 * HOUR), repost(rows, -100 * HOUR)];
  const [stories] = storiesOf([sortRows(concatRows([rows, ...older]))], 1);
  expect(textOf(stories, stories.rowOf(key))).toBe(`BREAKING: ${rows.text[7]}`);
  expect(stories.rowOf("unknown")).toBe(-1);
});

test("undated text is held out by the seed, whatever its order and whatever is dated beside it", () => {
  const rows = syntheticHeadlines(1000, 0);
  const held = heldOut([rows]);
  expect(held.size).toBe(300);
  expect(rows.text.slice(0, 500).filter((text) => held.has(text)).length).toBeGreaterThan(120);
  expect(heldOut([{ ...rows, text: rows.text.toReversed() }])).toEqual(held);
  expect(heldOut([rows], 2).intersection(held).size).toBeLessThan(130);
  expect(storiesOf([rows], 1)[0].ends.every((time) => realTime(time) === null)).toBe(true);

  const dated = syntheticHeadlines(1000, HOUR, FIRST_HEADLINE + 1);
  const mixed = heldOut([concatRows([rows, dated])]);
  const later = dated.text.filter((text) => mixed.has(text));
  expect(later).toEqual(dated.text.slice(-later.length));
  expect(Math.abs(later.length - 300)).toBeLessThan(50);
});

function learn(rows, changes = {}) {
  const sources = storiesOf([rows], 1);
  const pool = packWindows(Array.from({ length: 200 }, (_, last) => ({ market: 0, last })));
  const labels = Array.from({ length: 40 }, (_, last) => {
    return { market: 0, last, classIndex: classNames.indexOf(plantedSentiment(rows.text[last])), weight: 1 };
  });
  const learner = onText.createLearner(sources, { ...settings, ...changes }, pool);
  return {
    pool,
    round: (count = 40) =>
      learner.round({ labels: labels.slice(0, count), taken: [], batchSize: 10, seed: 1 }),
  };
}

const headlines = syntheticHeadlines(300);

test("the hold-out changes no pick and no probability, even once it has been predicted", () => {
  const other = concatRows([
    sliceRows(headlines, 0, 200),
    syntheticHeadlines(100, HOUR, headlines.time[200]),
  ]);
  const [a, b] = [headlines, other].map((rows) => {
    const { pool, round } = learn(rows);
    round().model.predict(
      packWindows(Array.from({ length: 100 }, (_, row) => ({ market: 0, last: 200 + row }))),
    );
    const { picks, model } = round();
    return [picks, model.predict(pool)];
  });
  expect(a).toEqual(b);
});

test.each(strategies)("$name picks ten new stories, with any number of labels", ({ name }) => {
  const { round } = learn(headlines, { strategy: name });
  for (const count of [0, 1, 40]) {
    const rows = round(count).picks.map(({ window }) => window.last);
    expect(new Set(rows.filter((row) => row >= count)).size).toBe(10);
  }
});

test.each(textModels)("the $name model learns planted sentiment from forty labels", ({ name }) => {
  const { pool, round } = learn(headlines, { model: name });
  const chances = round().model.predict(pool);
  const right = pool.last.filter(
    (row) => classNames[argmaxOfRow(chances, row)] === plantedSentiment(headlines.text[row]),
  );
  expect(right.length).toBeGreaterThan(150);
});

test("the strongest mark is on the word that decides the class", () => {
  const { model } = learn(headlines).round();
  const last = headlines.text.findLastIndex((text) => text.includes("plunges"));
  const strongest = (classIndex) =>
    model
      .mark({ market: 0, last }, classIndex)
      .toSorted((a, b) => Math.abs(b.weight) - Math.abs(a.weight))[0];
  const [against, towards] = [strongest(0), strongest(1)];
  expect(
    [against, towards].map(({ from, to, weight }) => [
      headlines.text[last].slice(from, to),
      Math.sign(weight),
    ]),
  ).toEqual([
    ["plunges", -1],
    ["plunges", 1],
  ]);
});

test("each member of the committee knows something that the others do not", () => {
  const answered = [
    "Acme rises",
    "Beta climbs",
    "Gewinnsprung heute",
    "Acme falls",
    "Beta drops",
    "Kurseinbruch heute",
  ];
  const experiment = textExperiment({
    training: answered.map((text, row) => ({ text, label: row < 3 ? "a" : "b" })),
    test: [
      { text: "Omega tumbles", label: "b" },
      { text: "Gewinnsprünge", label: "a" },
    ],
  });
  const { pool, test: held } = experiment;
  const fitted = experiment
    .modelNamed("default")
    .fit(examplesAt(experiment, [0, 1, 2, 3, 4, 5]), pool.reference, seededRandom(1));
  const leanings = fitted.committee().map((member) => {
    const { values } = member.predict(held.features);
    return [values[1] > 0.7, values[2] > 0.6];
  });
  expect(leanings).toEqual([
    [false, false],
    [false, true],
    [true, false],
  ]);
});

test("a simulation never trains on a copy of a test story", () => {
  const labelled = (rows) => ({ ...rows, label: rows.text.map(plantedSentiment) });
  const split = splitAgainst(labelled(headlines), labelled(repost(sliceRows(headlines, 250), 0)));
  expect([split.training.map(({ text }) => text), split.test.length]).toEqual([
    headlines.text.slice(0, 250),
    50,
  ]);
});
