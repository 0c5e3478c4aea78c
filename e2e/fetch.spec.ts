import { startFetch } from "#lib/api/endpoints/imports.ts";
import { getSeries } from "#lib/api/endpoints/series.ts";
import { HOUR } from "#lib/market/time.ts";
import {
  LISTED_AT,
  mockCandle,
  mockFailures,
  startMockExchange,
  type MockExchange,
} from "#lib/testing/mock-exchange.ts";
import { TestServer } from "#lib/testing/server.ts";
import { test as base, expect, expectAccessible } from "./fixtures.ts";
import { candlemark, leftovers, storedSeries } from "./series-fixtures.ts";

const FINISHED = 4500;
const lastTime = LISTED_AT + (FINISHED - 1) * HOUR;

const test = base.extend<{ exchange: MockExchange }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find a fixture's needs
  exchange: async ({}, provide) => {
    await using exchange = await startMockExchange(lastTime + 1.5 * HOUR);
    await provide(exchange);
  },
  server: async ({ exchange: { url } }, provide) => {
    await using server = await new TestServer({
      CANDLEMARK_BYBIT_URL: url,
      CANDLEMARK_BINANCE_URL: url,
    }).start();
    await provide(server);
  },
});

test("a fetch is cancelled, and resumes where it stopped", async ({ page, server, exchange }) => {
  exchange.intercept = (request) =>
    request === 3 ? mockFailures.bybitRateLimit(exchange.now, 60_000) : undefined;
  await page.goto("/series");
  await page.getByLabel("Market").selectOption("Bybit linear");
  await page.getByLabel("From (UTC)").fill("2021-01-01");
  await page.getByRole("button", { name: "Fetch" }).click();
  await expect.poll(() => exchange.requests.length).toBe(3);
  await expect(page.getByRole("progressbar", { name: "Fetching" })).toBeVisible();
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByRole("row", { name: /BTCUSDT 1h bybit linear.* 1,999/ })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("button", { name: "Resume" }).click();
  await expect(page.getByText("Stored 2,501 new candles in BTCUSDT.")).toBeVisible();
  const [{ id }] = await storedSeries(server);
  const { series, latest } = await server.call(getSeries, { id });
  expect(series).toMatchObject({ count: FINISHED, firstTime: LISTED_AT, lastTime });
  expect([latest.at(-1), leftovers(server)]).toEqual([mockCandle(lastTime), []]);
  expect(exchange.requests[0].searchParams.get("category")).toBe("linear");

  exchange.now += HOUR;
  await page.goto(`/series/${id}`);
  await page.getByRole("button", { name: "Fetch" }).click();
  await expect(page.getByText("Stored 1 new candle in")).toBeVisible();
});

test("a region block is explained, and a request cannot choose the exchange's address", async ({
  page,
  server,
  exchange,
}) => {
  exchange.intercept = () => mockFailures.bybitRegion;
  await page.goto("/series");
  await page.getByRole("button", { name: "Fetch" }).click();
  await expect(page.getByText("Bybit does not serve this region")).toBeVisible();

  const body = {
    exchange: "bybit",
    symbol: "BTCUSDT",
    interval: "1h",
    from: "2021-01-01",
    baseUrl: exchange.url,
  };
  expect((await server.request(startFetch, { body })).status).toBe(400);
  expect([await storedSeries(server), exchange.requests.length]).toEqual([[], 1]);
});

test("the command line fetches, keeps its pages through a ban, and resumes", async ({ server, exchange }) => {
  const command = [
    "fetch",
    "binance",
    "ethusdt",
    "--interval",
    "1h",
    "--from",
    "2020-01-01",
    "--base-url",
    exchange.url,
  ];
  exchange.intercept = (request) => (request === 2 ? mockFailures.binanceBan : undefined);
  await expect(candlemark(server, ...command)).rejects.toThrow(/Wait 10 minutes.*the same command resumes/);
  expect(await candlemark(server, ...command)).toMatch(/Stored 3500 candles.\n$/);
  expect(await storedSeries(server)).toMatchObject([{ symbol: "ETHUSDT", count: FINISHED, lastTime }]);
});
