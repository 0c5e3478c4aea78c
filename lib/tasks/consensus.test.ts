import { expect, test } from "vitest";
import { sum } from "#lib/learning/evaluation/confusion.ts";
import { Edit } from "#lib/schemas/edits.ts";
import { right, simulateTeam } from "#lib/testing/analysts.ts";
import { logOf, projectOn } from "#lib/testing/datasets.ts";
import { syntheticMarket } from "#lib/testing/markets.ts";
import { splitClass } from "./class-changes.ts";
import { Dataset } from "./dataset.ts";
import { entriesOfEdit } from "./edits.ts";
import { teamReport } from "./team.ts";

const market = syntheticMarket(1047);
const project = projectOn([market]);
const datasetOf = (log, of = project) => new Dataset(of, [market], log);
const classesOf = (labels) => labels.map(({ classCode }) => classCode);

/** One sample's answers, as a class for each analyst. */
function said(last, classes, more = {}) {
  return Object.entries(classes).map(([analyst, classCode]) => ({ last, analyst, classCode, ...more }));
}

/** Thirty samples on which `poor` differs from two who agree. */
function showingUp(poor, from, more) {
  const classesAt = (i) => ({ a: i % 4, b: i % 4, c: i % 4, [poor]: (i + 1 + (i % 3)) % 4 });
  return Array.from({ length: 30 }, (_, i) => said(from + i, classesAt(i), more)).flat();
}

function edited(log, analyst, change, id = crypto.randomUUID()) {
  const edit = Edit.parse({ id, source: "review", changes: [change] });
  return log.concat(entriesOfEdit(project, log, edit, { analyst, labelledAt: 0 }));
}

test("the consensus beats a majority vote when one of three analysts is poor", () => {
  const runs = Array.from({ length: 10 }, (_, seed) =>
    simulateTeam([right(0.85), right(0.85), right(0.25)], 300, seed),
  );
  const meanOf = (way) => sum(runs.map((run) => run[way])) / runs.length;
  // The third only guesses, so no rule can be right more often than one of the other two.
  expect(meanOf("consensus")).toBeGreaterThan(0.84);
  expect(meanOf("consensus") - meanOf("majority")).toBeGreaterThan(0.01);
});

test.each(["a", "b"])("of two who differ, the one is believed who is not poor, as %s is", (poor) => {
  const log = logOf(market, [...showingUp(poor, 100), ...said(500, { a: 0, b: 1 })]);
  expect(datasetOf(log).trainingLabels().at(-1)).toMatchObject({
    classCode: poor === "a" ? 1 : 0,
    analyst: "consensus",
  });
});

test("test answers shape no training label, and later answers no label of a backtest", () => {
  const disputed = said(300, { a: 0, b: 1 });
  const after = (evidence) => datasetOf(logOf(market, [...disputed, ...evidence]));
  const firstOf = (labels) => labels[0].classCode;
  const tested = ["a", "b"].map((poor) => after(showingUp(poor, 900, { role: "test" })));
  expect(tested.map((dataset) => firstOf(dataset.trainingLabels()))).toEqual([1, 1]);
  const later = ["a", "b"].map((poor) => after(showingUp(poor, 400)));
  expect(later.map((dataset) => firstOf(dataset.trainingLabels()))).toEqual([1, 0]);
  expect(later.map((dataset) => firstOf(dataset.labelsAsKnown()))).toEqual([1, 1]);
  const earlier = ["a", "b"].map((poor) => after(showingUp(poor, 100)));
  expect(earlier.map((dataset) => firstOf(dataset.labelsAsKnown()))).toEqual([1, 0]);
});

test("a consensus is known when its last voter knew, and skips and hindsight have no say in it", () => {
  const { time } = market.candles;
  const log = logOf(market, [
    ...said(300, { a: 2 }, { knownAt: time[320] }),
    ...said(300, { b: 2 }),
    ...said(300, { c: 1, d: 1, e: 1 }, { hindsight: true, knownAt: time[1046] }),
    { last: 300, analyst: "f", kind: "skip" },
  ]);
  expect(datasetOf(log).labels()).toMatchObject([{ classCode: 2, knownAt: time[320], hindsight: false }]);
});

test("a score is a mean that leans to the steadier analysts", () => {
  const scores = projectOn([market], "score");
  const scored = (last, values) =>
    Object.entries(values).map(([analyst, value]) => ({ last, analyst, value, classCode: 0 }));
  const evidence = Array.from({ length: 40 }, (_, i) =>
    scored(100 + i, { a: 0, b: 0, c: i % 2 ? 1 : -1 }),
  ).flat();
  const valueAfter = (before) =>
    datasetOf(logOf(market, [...before, ...scored(500, { a: 0, c: 1 })]), scores)
      .labels()
      .at(-1).value;
  expect(valueAfter([])).toBeCloseTo(0.5);
  expect(valueAfter(evidence)).toBeLessThan(0.15);
});

const disputed = logOf(market, said(900, { a: 0, b: 1, c: 1 }, { role: "test" }));
const sampleIds = ["sample 900"];

test("a ruling stands over later answers until it is withdrawn, and never moves the curve", () => {
  const editId = crypto.randomUUID();
  const settled = edited(disputed, "a", { action: "classify", sampleIds, classCode: 2 }, editId);
  const labelOf = (log) => classesOf(datasetOf(log).labels());
  expect(labelOf([...settled, { ...disputed[1], analyst: "d" }])).toEqual([2]);
  expect(classesOf(datasetOf(settled).testAnswers())).toEqual([1]);
  expect(classesOf(datasetOf(settled).ballots.get(sampleIds[0]).answers)).toEqual([0, 1, 1]);
  expect(labelOf(edited(settled, "a", { action: "revert", editId }))).toEqual([1]);
  expect(labelOf(edited(settled, "d", { action: "reopen", sampleIds }))).toEqual([1]);
  expect(labelOf(edited(settled, "d", { action: "delete", sampleIds }))).toEqual([]);
  expect(() => edited(settled, "d", { action: "revert", editId })).toThrow("never saved");
});

test("a note does not settle a dispute by accident", () => {
  expect(() => edited(disputed, "d", { action: "note", sampleIds, note: "hm" })).toThrow("Settle its class");
});

test("after a split, the next answer replaces all the earlier ones", () => {
  const split = disputed.concat(splitClass(project, disputed, { code: 1, name: "crash" }, "owner").drafts);
  expect(classesOf(datasetOf(split).labels())).toEqual([1]);
  expect(datasetOf(split).testAnswers()).toEqual([]);
  expect(classesOf(datasetOf([...split, { ...disputed[0], classCode: 3 }]).labels())).toEqual([3]);
});

test("the report finds the poor analyst, and the classes that are confused", () => {
  const answers = Array.from({ length: 40 }, (_, i) =>
    said(100 + i, { a: i % 4, b: i % 4, c: Math.min(i % 4, 2) }, { durationMs: 2000 }),
  );
  const log = edited(logOf(market, answers.flat()), "reviewer", {
    action: "classify",
    sampleIds: ["sample 103"],
    classCode: 3,
  });
  const report = teamReport(datasetOf(log));
  expect(report).toMatchObject({
    shared: 40,
    disputes: { open: 9, settled: 1 },
    confusions: [{ classCodes: [2, 3], count: 10 }],
    analysts: [
      { name: "a", answers: 40, agreement: 0.875, overruled: 0, secondsPerAnswer: 2, secondsSpent: 80 },
      { name: "b" },
      { name: "c", agreement: 0.75, overruled: 1, accuracy: expect.closeTo(0.75, 1) },
    ],
    pairs: [
      { analysts: ["a", "b"], kappa: { value: 1 } },
      { analysts: ["a", "c"], kappa: { value: expect.closeTo(2 / 3) } },
      { analysts: ["b", "c"] },
    ],
  });
});
