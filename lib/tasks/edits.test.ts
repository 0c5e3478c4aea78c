import * as fc from "fast-check";
import { expect, test } from "vitest";
import { HOUR, toIso } from "#lib/market/time.ts";
import { Edit } from "#lib/schemas/edits.ts";
import { logOf, projectOn } from "#lib/testing/datasets.ts";
import { syntheticMarket } from "#lib/testing/markets.ts";
import { mergeClasses, splitClass } from "./class-changes.ts";
import { entriesOfEdit } from "./edits.ts";
import { ballotsOf } from "./ballots.ts";
import { currentAnswers } from "./consensus.ts";
import { blindAnswers } from "./label-log.ts";
import { paintRanges } from "./range-gestures.ts";

const market = syntheticMarket(1000);
const project = projectOn([market]);
project.series[0].lastTime = market.candles.time[999];

function edited(log, source, changes, id = crypto.randomUUID()) {
  return log.concat(
    entriesOfEdit(project, log, Edit.parse({ id, source, changes }), { analyst: "local", labelledAt: 0 }),
  );
}

test("paint covers paint as a brush would, and undo uncovers it", async () => {
  const stroke = fc.tuple(fc.nat(40), fc.nat(20), fc.nat(3));
  const coverOf = (log) =>
    Array.from({ length: 61 }, (_, time) =>
      currentAnswers(project, ballotsOf(log)).flatMap(({ start, end, classCode }) =>
        start <= time && time <= end ? classCode : [],
      ),
    );
  const property = fc.property(fc.array(stroke, { maxLength: 8 }), (strokes) => {
    let log = [];
    const expected = coverOf(log);
    for (const [start, length, classCode] of strokes) {
      const [before, editId] = [coverOf(log), crypto.randomUUID()];
      const range = { seriesId: "0", start, end: start + length };
      log = edited(
        log,
        "paint",
        paintRanges(currentAnswers(project, ballotsOf(log)), [range], classCode),
        editId,
      );
      expect(coverOf(log)).toEqual(expected.fill([classCode], start, start + length + 1));
      expect(coverOf(edited(log, "paint", [{ action: "revert", editId }]))).toEqual(before);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
});

const tested = logOf(market, [{ last: 900, role: "test", classCode: 0 }]);
const sampleIds = ["sample 900"];

test.each([
  ["review", { action: "classify", sampleIds, classCode: 1 }],
  ["paint", { action: "classify", sampleIds, classCode: 1 }],
  ["review", { action: "delete", sampleIds }],
])("no edit from %s moves the curve: %o", (source, change) => {
  expect(blindAnswers(edited(tested, source, [change]))).toEqual(tested);
});

test("a split voids the class's test answers until the queue has asked again", () => {
  const log = tested.concat(splitClass(project, tested, { code: 0, name: "melt-up" }, "local").drafts);
  expect(blindAnswers(edited(log, "review", [{ action: "classify", sampleIds, classCode: 1 }]))).toEqual([]);
  expect(blindAnswers([...log, { ...tested[0], classCode: 4 }])).toMatchObject([{ classCode: 4 }]);
});

test("a split leaves a test answer that was edited into the class", () => {
  const log = edited(tested, "review", [{ action: "classify", sampleIds, classCode: 1 }]);
  expect(
    blindAnswers(log.concat(splitClass(project, log, { code: 1, name: "crash" }, "local").drafts)),
  ).toEqual(tested);
});

test.each([
  ["up into down", 0, 1, 1],
  ["ranging into volatile", 2, 3, 3],
  ["ranging into up", 2, 0, null],
])("merging %s keeps a mirror only if it is still true", (_, code, into, mirror) => {
  expect(mergeClasses(project, { code, into })[1].mirror).toBe(mirror);
});

test("a step of a scale splits only into another number", () => {
  const scores = projectOn([syntheticMarket(500)], "score");
  expect(() => splitClass(scores, [], { code: 0, name: "strong" }, "local")).toThrow(/needs a number/);
  expect(splitClass(scores, [], { code: 0, name: "-1.5" }, "local").added.name).toBe("-1.5");
});

test("a blind range becomes hindsight once it is stretched past what its analyst saw", () => {
  const [blind] = logOf(market, [{ last: 100, classCode: 0 }]);
  const log = [{ ...blind, sample: { ...blind.sample, role: "free" } }];
  const endingAt = (last) => {
    const span = { start: toIso(blind.start), end: toIso(market.candles.time[last]) };
    return edited(log, "review", [{ action: "resize", sampleId: blind.sample.id, span }]).at(-1);
  };
  expect(endingAt(99)).toMatchObject({ hindsight: false, knownAt: blind.knownAt });
  expect(endingAt(101)).toMatchObject({ hindsight: true, knownAt: market.candles.time[999] + HOUR });
});
