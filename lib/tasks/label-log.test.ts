import { expect, test } from "vitest";
import { logOf, projectOn } from "#lib/testing/datasets.ts";
import { syntheticMarket } from "#lib/testing/markets.ts";
import { checkpointsOf } from "./checkpoints.ts";
import { Dataset } from "./dataset.ts";
import { ballotsOf } from "./ballots.ts";
import { currentAnswers } from "./consensus.ts";
import { blindAnswers } from "./label-log.ts";

const market = syntheticMarket(1047);
const project = projectOn([market]);
const classesOf = (answers) => answers.map(({ classCode }) => classCode);

test("an immediate undo replaces a blind answer, and a later edit does not", () => {
  const log = logOf(market, [
    { last: 900, role: "test", classCode: 0 },
    { last: 900, role: "test", kind: "undo" },
    { last: 900, role: "test", classCode: 1 },
    { last: 100, classCode: 2 },
    { last: 900, role: "test", kind: "undo" },
    { last: 900, role: "test", classCode: 3 },
  ]);
  expect(classesOf(blindAnswers(log))).toEqual([1]);
  expect(classesOf(currentAnswers(project, ballotsOf(log)))).toEqual([2, 3]);
});

test("only labels that saw nothing after the cut train the measured model", () => {
  const { time } = market.candles;
  const log = logOf(market, [
    { last: 746, classCode: 0 },
    { last: 740, classCode: 1, knownAt: time[750] },
    { last: 900, role: "test", classCode: 1 },
    { last: 760, role: "free", classCode: 1, hindsight: true, knownAt: time[1046] },
    { last: 300, role: "free", classCode: 2, hindsight: true, knownAt: time[1046] },
    { last: 200, kind: "skip" },
  ]);
  expect(classesOf(new Dataset(project, [market], log).trainingLabels())).toEqual([0, 2]);
});

test("the curve's points count training labels, and every answer as their cost", () => {
  const answers = Array.from({ length: 28 }, (_, i) =>
    i % 5 === 0 ? { last: 900 + i, role: "test", classCode: 0 } : { last: 100 + i, classCode: 0 },
  );
  expect(checkpointsOf(new Dataset(project, [market], logOf(market, answers)))).toEqual([
    { cut: project.cut, logPosition: 13, labels: 10, answers: 13 },
    { cut: project.cut, logPosition: 25, labels: 20, answers: 25 },
    { cut: project.cut, logPosition: 28, labels: 22, answers: 28 },
  ]);
});

test("undoing a second look brings the first answer back, and deleting does not", () => {
  const [first, second, undo] = logOf(market, [
    { last: 100, classCode: 0 },
    { last: 100, classCode: 1 },
    { last: 100, kind: "undo" },
  ]).map((entry, index) => ({ ...entry, source: index === 0 ? "queue" : "second-look" }));
  const after = (last) => classesOf(currentAnswers(project, ballotsOf([first, second, last])));
  expect([after(undo), after({ ...undo, hindsight: true })]).toEqual([[0], []]);
});
