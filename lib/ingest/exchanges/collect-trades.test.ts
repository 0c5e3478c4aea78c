import { expect, test } from "vitest";
import { concatRows, sliceRows } from "#lib/market/rows.ts";
import { mockFailures, startMockExchange } from "#lib/testing/mock-exchange.ts";
import { syntheticTrades } from "#lib/testing/trades.ts";
import { collectTrades } from "./collect-trades.ts";
import { CollectRequest } from "./registry.ts";

const { trades } = syntheticTrades(400);

/** Each request finds the next of `counts` trades done. */
async function collect(counts, request = {}) {
  await using mock = await startMockExchange(0);
  mock.intercept = (number) => {
    const count = counts[number - 1];
    if (typeof count !== "number") return count;
    mock.trades = sliceRows(trades, 0, count);
  };
  const parsed = CollectRequest.parse({ exchange: "bybit", symbol: "btc/usdt", duration: "1h", ...request });
  const catches = [];
  for await (const caught of collectTrades(parsed, { baseUrl: mock.url })) {
    catches.push(caught);
    if (mock.requests.length === counts.length) break;
  }
  return {
    trades: concatRows(catches.map((each) => each.trades)),
    gaps: catches.map((each) => each.followsGap),
  };
}

test("replies that overlap give each trade once, in order, through a rate limit", async () => {
  expect(await collect([100, 130, mockFailures.bybitRateLimit(0, 10), 130, 189])).toEqual({
    trades: sliceRows(trades, 40, 189),
    gaps: [false, false, false, false],
  });
});

test("more trades between two replies than one holds is a gap, and contracts hold more", async () => {
  expect((await collect([100, 200])).gaps).toEqual([false, true]);
  expect(await collect([100, 400], { category: "linear" })).toEqual({ trades, gaps: [false, false] });
});

test("an unknown symbol is refused with Bybit's reason", async () => {
  await expect(collect([100], { symbol: "NOPE" })).rejects.toThrow(/Not supported symbols.*Check the symbol/);
});
