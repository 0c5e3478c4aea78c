import { HOUR, toIso } from "#lib/market/time.ts";
import { TestServer } from "#lib/testing/server.ts";
import { answer, expect, exportedRows, market, marketCsv, test } from "./fixtures.ts";

// Both change their clocks within the market's span, and on different days.
const [SERVER_ZONE, BROWSER_ZONE] = ["America/New_York", "Australia/Lord_Howe"];

test.use({ timezoneId: BROWSER_ZONE });

test("no stored or exported time depends on the zone of the server or the browser", async ({ page }) => {
  await using server = await new TestServer({ TZ: SERVER_ZONE }).start();
  const withoutZone = marketCsv.replaceAll(/T(\d\d:\d\d:\d\d)(\.000)?Z/g, " $1");
  expect(withoutZone).not.toBe(marketCsv);
  const { id, window } = await server.projectOn(withoutZone);
  await page.goto(`${server.url}/projects/${id}`);
  const end = (await page.locator("[data-sample] time").getAttribute("datetime"))!;
  await answer(page, "1");

  const hoursOn = (hours: number) => toIso(Date.parse(end) + hours * HOUR);
  await expect
    .poll(() => exportedRows(server, id))
    .toMatchObject([{ start: hoursOn(1 - window), end, known_at: hoursOn(1) }]);
  const candles = await exportedRows(server, id, { table: "candles" });
  expect(candles.map(({ time }) => time)).toEqual(Array.from(market.candles.time, toIso));
});
