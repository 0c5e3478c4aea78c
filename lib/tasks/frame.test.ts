import * as fc from "fast-check";
import { expect, test } from "vitest";
import { closeTime } from "#lib/market/interval.ts";
import { DAY, HOUR } from "#lib/market/time.ts";
import { syntheticMarket } from "#lib/testing/markets.ts";
import { chooseCut, frameOf, spreadWindows } from "./frame.ts";
import { drawTests, isTestTurn } from "./test-draws.ts";
import { windowAt } from "./windows.ts";

test("the cut leaves 70% of the windows before it", () => {
  const { time } = syntheticMarket(1047).candles;
  expect(chooseCut([time], 48)).toBe(time[47 + 700]);
});

test("no training window reaches the hold-out, in any series", async () => {
  const anyMarket = fc
    .record({
      count: fc.integer({ min: 60, max: 400 }),
      interval: fc.constantFrom(HOUR, 4 * HOUR, DAY),
      shift: fc.nat(100),
    })
    .map(({ count, interval, shift }) => syntheticMarket(count, { interval, start: shift * HOUR }));
  const property = fc.property(
    fc.array(anyMarket, { minLength: 1, maxLength: 3 }),
    fc.nat(12),
    (markets, later) => {
      const cut = chooseCut(
        markets.map(({ candles }) => candles.time),
        20,
      );
      const frame = frameOf(markets, 20, later, cut);
      const [train, hold] = [frame.train, frame.test].map((ranges) => spreadWindows(ranges));
      const seenUntil = Array.from(train.last, (last, row) => {
        const { candles, interval } = markets[train.market[row]];
        return closeTime(candles.time[last + later], interval);
      });
      const opens = Array.from(hold.last, (last, row) => markets[hold.market[row]].candles.time[last - 19]);
      expect(Math.max(...seenUntil)).toBeLessThanOrEqual(cut);
      expect(Math.min(...opens)).toBeGreaterThanOrEqual(cut);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test("one turn in each five is a test, and not always the same one", () => {
  const turns = Array.from({ length: 200 }, (_, turn) => turn).filter((turn) => isTestTurn(3, turn));
  expect(turns.map((turn) => Math.floor(turn / 5))).toEqual(Array.from({ length: 40 }, (_, block) => block));
  expect(new Set(turns.map((turn) => turn % 5)).size).toBe(5);
});

test("test windows keep apart while there is room, and never repeat", () => {
  const hold = spreadWindows([{ first: 0, last: 199 }]);
  const draws = drawTests([hold], [], { count: 500, spacing: 20, seed: 1 }).map(({ window }) => window);
  const early = draws
    .slice(0, 5)
    .map(({ last }) => last)
    .toSorted((a, b) => a - b);
  expect(Math.min(...early.slice(1).map((last, index) => last - early[index]))).toBeGreaterThanOrEqual(20);
  expect(draws.toSorted((a, b) => a.last - b.last)).toEqual(
    Array.from(hold.last, (_, row) => windowAt(hold, row)),
  );
  const [resumed] = drawTests([hold], draws.slice(0, 7), { count: 1, spacing: 20, seed: 1 });
  expect(resumed.window).toEqual(draws[7]);
});
