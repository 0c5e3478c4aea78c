import { describe, expect, test } from "vitest";
import { toRows } from "#lib/market/candles.ts";
import { DAY, HOUR, MINUTE } from "#lib/market/time.ts";
import { LISTED_AT, mockCandle, mockFailures, startMockExchange } from "#lib/testing/mock-exchange.ts";
import { fetchCandles } from "./fetch-candles.ts";
import { FetchRequest } from "./registry.ts";

const now = Date.UTC(2021, 5, 15, 12, 30);
const hours = (from, to) => Array.from({ length: (to - from) / HOUR }, (_, i) => mockCandle(from + i * HOUR));
const everything = hours(LISTED_AT, now - 30 * MINUTE);

async function fetchAll(mock, request, { stored = [], ...connection } = {}) {
  const parsed = FetchRequest.parse({ symbol: "btc/usdt", interval: "1h", from: "2020-06-01", ...request });
  const pages = fetchCandles(parsed, Float64Array.from(stored), { baseUrl: mock.url, ...connection });
  return (await Array.fromAsync(pages))
    .flatMap(({ candles }) => toRows(candles))
    .sort((a, b) => a.time - b.time);
}

describe.each(["bybit", "binance"])("%s", (exchange) => {
  test("pages through all history and leaves out the unfinished candle", async () => {
    await using mock = await startMockExchange(now);
    expect(await fetchAll(mock, { exchange })).toEqual(everything);
  });

  test("keeps to a range that starts inside a candle", async () => {
    await using mock = await startMockExchange(now);
    const rows = await fetchAll(mock, { exchange, from: "2021-02-01T00:30", to: "2021-04-01" });
    expect(rows).toEqual(hours(Date.UTC(2021, 1, 1, 1), Date.UTC(2021, 3, 1)));
  });

  test("a month is finished by the calendar, not after thirty days", async () => {
    await using mock = await startMockExchange(Date.UTC(2021, 2, 31, 12));
    const rows = await fetchAll(mock, { exchange, interval: "1M" });
    expect(rows.map(({ time }) => time)).toEqual([Date.UTC(2021, 0), Date.UTC(2021, 1)]);
  });

  test("asks only for what is not stored", async () => {
    await using mock = await startMockExchange(now);
    const hole = everything.slice(1500, 1600);
    const stored = everything.filter((row) => !hole.includes(row)).map(({ time }) => time);
    expect(await fetchAll(mock, { exchange }, { stored })).toEqual(hole);
  });

  test("names an unknown symbol as the cause", async () => {
    await using mock = await startMockExchange(now);
    await expect(fetchAll(mock, { exchange, symbol: "NOPE" })).rejects.toThrow(/Check the symbol/);
  });
});

test.each([
  ["bybit", mockFailures.bybitRateLimit(now, 1100), "Waiting 2 s"],
  ["bybit", { status: 502, body: "Bad gateway" }, "Waiting 1 s"],
  ["binance", mockFailures.binanceRateLimit, "Waiting 1 s"],
])("%s: waits as long as it is told to, and loses no page", async (exchange, failure, wait) => {
  await using mock = await startMockExchange(now);
  mock.intercept = (request) => (request === 2 ? failure : undefined);
  const waits = [];
  expect(await fetchAll(mock, { exchange }, { onWait: (message) => waits.push(message) })).toEqual(
    everything,
  );
  expect(waits).toEqual([expect.stringContaining(wait)]);
});

test.each([
  ["bybit", mockFailures.bybitRegion, /does not serve this region/],
  ["bybit", mockFailures.bybitBan, /wait ten minutes/],
  ["bybit", { body: "<html>Sign in to the Wi-Fi</html>" }, /not Bybit's/],
  ["binance", mockFailures.binanceRegion, /does not serve this region/],
  ["binance", mockFailures.binanceBan, /Wait 10 minutes/],
])("%s: explains a refusal and does not ask again", async (exchange, failure, message) => {
  await using mock = await startMockExchange(now);
  mock.intercept = () => failure;
  await expect(fetchAll(mock, { exchange })).rejects.toThrow(message);
  expect(mock.requests).toHaveLength(1);
});

test("explains a missing network", async () => {
  const mock = await startMockExchange(now);
  await mock[Symbol.asyncDispose]();
  await expect(fetchAll(mock, { exchange: "bybit" })).rejects.toThrow(/Could not reach Bybit.*network/);
});

test("a cancel ends a wait", async () => {
  await using mock = await startMockExchange(now);
  mock.intercept = () => mockFailures.bybitRateLimit(now, 100_000);
  const controller = new AbortController();
  const connection = { signal: controller.signal, onWait: () => controller.abort() };
  await expect(fetchAll(mock, { exchange: "bybit" }, connection)).rejects.toThrow(/abort/);
});

test.each([
  { baseUrl: "http://127.0.0.1" },
  { interval: "8h" },
  { category: "option" },
  { from: "01/02/2021" },
  { from: new Date(Date.now() + 2 * DAY).toISOString() },
])("refuses the request %o", (change) => {
  const request = { exchange: "bybit", symbol: "BTCUSDT", interval: "1h", from: "2021-01-01" };
  expect(FetchRequest.safeParse(request).success).toBe(true);
  expect(FetchRequest.safeParse({ ...request, ...change }).success).toBe(false);
});
