import { describe, expect, test } from "vitest";
import { examplesFrom, normalMatrix } from "#lib/testing/examples.ts";
import { createMatrix } from "../matrix.ts";
import { modelsFor } from "../models/registry.ts";
import { explainReason } from "../reasons.ts";
import { createRound } from "../round.ts";
import { eventHunt } from "./event-hunt.ts";
import { strategies } from "./registry.ts";

const range = (count, step = 1) => Array.from({ length: count }, (_, i) => i * step);
const hunt = {
  name: "event hunt",
  attach: (pool) => eventHunt(normalMatrix(pool.rows, 1).values).attach(pool),
};
const cases = [...strategies, hunt].flatMap((strategy) =>
  modelsFor("classes").map((model) => ({ strategy, model })),
);

describe.each(cases)("$strategy.name with the $model.name model", ({ strategy, model }) => {
  function batchOf(features, labelled, { span = 1, seed = 1, classCount = 3, taken = [] } = {}) {
    const positions = Float64Array.from(range(features.rows));
    const pool = { features, positions, span, ofEvents: false, reference: features };
    const examples = { ...examplesFrom(features, labelled, 3), classCount };
    return createRound(pool, model, strategy)({ examples, labelled, taken, batchSize: 10, seed }).batch;
  }
  const picks = (...inputs) => batchOf(...inputs).map(({ row }) => row);
  const pool = normalMatrix(300, 5);

  test.each([0, 1, 40])(
    "picks ten distinct unasked samples, each with a reason, after %i labels",
    (count) => {
      const batch = batchOf(pool, range(count), { taken: range(300).slice(100) });
      expect(new Set(batch.map(({ row }) => row)).size).toBe(10);
      expect(batch.every(({ row }) => row >= count && row < 100)).toBe(true);
      for (const { reason } of batch)
        expect(explainReason(reason, ["a", "b", "c"])).not.toMatch(/undefined|former/);
    },
  );

  test("picks the same for the same seed", () => {
    expect(picks(pool, range(30), { seed: 5 })).toEqual(picks(pool, range(30), { seed: 5 }));
  });

  test("takes what is left of a pool smaller than the batch", () => {
    expect(picks(normalMatrix(7, 5), [1, 4], { span: 48 }).sort((a, b) => a - b)).toEqual([0, 2, 3, 5, 6]);
    expect(picks(normalMatrix(2, 5), [0, 1])).toEqual([]);
    expect(picks(normalMatrix(0, 5), [])).toEqual([]);
  });

  test("picks distinct samples among identical rows", () => {
    expect(new Set(picks(createMatrix(40, 5), range(12))).difference(new Set(range(12))).size).toBe(10);
  });

  test("copes with classes that have no labels", () => {
    expect(new Set(picks(pool, range(30), { classCount: 6 })).size).toBe(10);
  });

  test("keeps picks apart from each other and from labels while there is room", () => {
    const all = [...range(12, 8), ...picks(pool, range(12, 8), { span: 8 })].sort((a, b) => a - b);
    expect(Math.min(...all.slice(1).map((row, i) => row - all[i]))).toBeGreaterThanOrEqual(8);
  });
});
