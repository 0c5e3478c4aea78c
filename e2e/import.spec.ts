import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { startImport, upload } from "#lib/api/endpoints/imports.ts";
import { cancelJob, getJob } from "#lib/api/endpoints/jobs.ts";
import { importSeries } from "#lib/api/endpoints/series.ts";
import { HOUR } from "#lib/market/time.ts";
import { candlesToCsv, syntheticMarket } from "#lib/testing/markets.ts";
import { expect, expectAccessible, market, shownSample, test } from "./fixtures.ts";
import { candlemark, chooseFiles, leftovers, part, storedSeries } from "./series-fixtures.ts";

const damaged = part(0, 2000).split("\n").with(16, "2020-01-01T15:00:00Z,-,3,1,2,5").join("\n");

test("a file is previewed with its bad rows, and one click later there is a sample to label", async ({
  page,
  server,
}) => {
  await page.goto("/");
  const preview = await chooseFiles(page, { "ACME.csv.gz": gzipSync(damaged) });
  await expect(preview.getByRole("figure", { name: "The first candles" })).toBeVisible();
  await expect(preview.getByRole("row", { name: '17 the open is "-", not a number.' })).toBeVisible();
  await expectAccessible(page);
  expect(await storedSeries(server)).toEqual([]);

  await preview.getByRole("button", { name: "Import and start labelling" }).click();
  expect(await shownSample(page)).toBeTruthy();
  expect(await storedSeries(server)).toMatchObject([{ symbol: "ACME", count: 1999, interval: HOUR }]);
  await expect.poll(() => leftovers(server)).toEqual([]);
});

test("the analyst answers what a file leaves open, and corrects its zone, stamps and columns", async ({
  page,
  server,
}) => {
  await page.goto("/series");
  const rows = [10, 11, 12].map((hour) => `03/07/2024 ${hour}:00,100,110,90,105,7`);
  const preview = await chooseFiles(page, { "mystery.txt": rows.join("\n") });
  await expect(preview.getByRole("alert")).toContainText("do not prove their order");
  await expect(preview.getByRole("button", { name: "Import only" })).toBeDisabled();
  for (const [index, role] of ["Open", "High", "Low", "Close", "Volume"].entries()) {
    const column = preview.getByLabel(`Column ${index + 2} is read as`);
    await column.selectOption(role);
    await expect(column).toHaveValue(role.toLowerCase());
  }
  await expect(preview.getByRole("alert")).toContainText('"03/07/2024" is ambiguous');
  await preview.getByLabel("Date order").selectOption("day-first");
  await preview.getByLabel("Time zone").fill("America/New_York");
  await preview.getByLabel("Times mark").selectOption("The close");
  await expect(preview.getByText("2024-07-03 09:00")).toBeVisible();
  await preview.getByRole("button", { name: "Import only" }).click();

  await expect(page.getByRole("heading", { name: "mystery 1h" })).toBeVisible();
  expect(await storedSeries(server)).toMatchObject([
    { count: 3, firstTime: Date.parse("2024-07-03T13:00Z") },
  ]);
});

test("many files make one series, and a wrong file or a closed preview leaves nothing", async ({
  page,
  server,
}) => {
  await page.goto("/series");
  let preview = await chooseFiles(page, { "statement.pdf": "%PDF-1.7" });
  await expect(preview.getByRole("alert")).toContainText("statement.pdf is a PDF");
  await page.keyboard.press("Escape");
  await expect.poll(() => leftovers(server)).toEqual([]);

  preview = await chooseFiles(page, { "BTC-02.csv": part(700, 1400), "BTC-01.csv": part(0, 700) });
  await preview.getByRole("button", { name: "Import only" }).click();
  await expect(page.getByRole("heading", { name: "BTC 1h" })).toBeVisible();
  expect(await storedSeries(server)).toMatchObject([{ count: 1400, lastTime: market.candles.time[1399] }]);
});

test("HTTP and the command line take the same settings and report the same rows", async ({
  server,
}, info) => {
  const body = damaged.replaceAll("Z,", ",");
  const file = info.outputPath("a.csv");
  writeFileSync(file, body);
  const overHttp = await server.call(
    importSeries,
    { query: { name: "a.csv", symbol: "A", timezone: "Asia/Tokyo" } },
    { body },
  );
  expect(overHttp).toMatchObject({
    count: 1999,
    firstTime: market.candles.time[0] - 9 * HOUR,
    report: { problems: [{ line: 17 }] },
  });

  const options = [file, "--symbol", "A", "--timezone", "Asia/Tokyo"];
  expect(JSON.parse(await candlemark(server, "inspect", ...options, "--json"))).toEqual(overHttp.report);
  expect(await candlemark(server, "import", ...options, "--into", "new")).toMatch(
    /a.csv, line 17: .*Stored 1999 candles.\n$/s,
  );
});

test("a refused or cancelled import leaves nothing behind", async ({ server }) => {
  const swapped = part(0, 100).replace("high,low", "low,high");
  const refusal = await server.request(importSeries, {}, { body: swapped });
  expect([refusal.status, (await refusal.json()).error.message]).toEqual([
    422,
    expect.stringMatching(/line 2: the high .* is below the low/),
  ]);
  expect(leftovers(server)).toEqual([]);

  const body = candlesToCsv(syntheticMarket(600_000).candles);
  const file = await server.call(upload, { query: { name: "large.csv" } }, { body });
  const { jobId: id } = await server.call(startImport, { body: { files: [file] } });
  await expect
    .poll(async () => (await server.call(getJob, { id })).progress, { intervals: [5] })
    .toBeGreaterThan(0.5);
  expect(await server.call(cancelJob, { id })).toMatchObject({ state: "cancelled" });
  expect([await storedSeries(server), leftovers(server)]).toEqual([[], [`upload-${file.id}`]]);
});
