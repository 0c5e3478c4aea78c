import { expect, test } from "vitest";
import { candleFields } from "#lib/market/candles.ts";
import { syntheticMarket } from "#lib/testing/markets.ts";
import { findSimilar, runningSums } from "./similar.ts";

const search = (markets, first, last) =>
  findSimilar(markets, markets.map(runningSums), { market: 0, first, last }, 24);

/** Lin's concordance of two paths, each as a share of its mean. */
function concordance(a, b) {
  const [x, y] = [a, b].map((path) =>
    path.map((value) => (value * path.length) / path.reduce((s, v) => s + v) - 1),
  );
  const dot = (u, v) => u.reduce((sum, value, i) => sum + value * v[i], 0);
  return (2 * dot(x, y)) / (dot(x, x) + dot(y, y));
}

test("the best match is the one that a plain search finds", () => {
  const market = syntheticMarket(3000);
  const path = (last) => market.candles.close.slice(last - 20, last + 1);
  const scores = Array.from({ length: 3000 }, (_, last) =>
    last < 20 || Math.abs(last - 519) < 20 ? -1 : concordance(path(519), path(last)),
  );
  const [best] = search([market], 500, 519);
  expect(best.last).toBe(scores.indexOf(Math.max(...scores)));
  expect(best.similarity).toBeCloseTo(Math.max(...scores), 6);
});

test("a copy in another series comes first at any price level, unless it holds a split", () => {
  const [one, two] = [syntheticMarket(3000), syntheticMarket(3000, { seed: 2 })];
  for (const field of candleFields.slice(1)) {
    two.candles[field].set(
      one.candles[field].slice(490, 560).map((value) => value / 1000),
      1990,
    );
  }
  expect(search([one, two], 500, 547)[0]).toEqual({
    market: 1,
    first: 2000,
    last: 2047,
    similarity: expect.closeTo(1),
  });
  const split = { ...two, breaks: [two.candles.time[2020]] };
  expect(
    search([one, split], 500, 547).filter(
      ({ market, first, last }) => market === 1 && first <= 2020 && last >= 2020,
    ),
  ).toEqual([]);
});

test.each([1, 5, 48, 400])("matches of %i candles overlap neither each other nor the query", (length) => {
  const matches = search([syntheticMarket(30_000)], 1000, 999 + length);
  const firsts = [1000, ...matches.map(({ first }) => first)].toSorted((a, b) => a - b);
  expect(matches).toHaveLength(24);
  expect(Math.min(...firsts.slice(1).map((first, index) => first - firsts[index]))).toBeGreaterThanOrEqual(
    length,
  );
});

test("a flat range is like nothing", () => {
  const market = syntheticMarket(1000);
  market.candles.close.fill(100.1, 300, 400);
  expect(search([market], 320, 360)).toEqual([]);
});
