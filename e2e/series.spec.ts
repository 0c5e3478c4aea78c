import { listProjects } from "#lib/api/endpoints/projects.ts";
import { deleteSeries, getSeries, importSeries } from "#lib/api/endpoints/series.ts";
import { fromRows, toRows } from "#lib/market/candles.ts";
import { DAY, MINUTE } from "#lib/market/time.ts";
import { candlesToCsv } from "#lib/testing/markets.ts";
import { answer, expect, expectAccessible, exportedRows, market, marketCsv, test } from "./fixtures.ts";
import { chooseFiles, leftovers, part, storedSeries } from "./series-fixtures.ts";

const rows = toRows(market.candles);
const csvOf = (some: typeof rows) => candlesToCsv(fromRows(some));

test("earlier and later history joins a series, and no label moves", async ({ page, server }) => {
  const { id, series } = await server.projectOn(part(5000, 8000));
  await page.goto(`/projects/${id}`);
  for (const key of "12341") await answer(page, key);
  await expect.poll(async () => (await exportedRows(server, id)).length).toBe(5);
  const before = await exportedRows(server, id);

  await page.goto(`/series/${series[0].id}`);
  const preview = await chooseFiles(page, { "older.csv": part(0, 5100) });
  await expect(preview.getByText("Joins TEST 1h: 5,000 new, 100 already stored.")).toBeVisible();
  await preview.getByRole("button", { name: "Import only" }).click();
  await expect(page.getByText(/^8,000 candles/)).toBeVisible();
  for (const stored of [4000, 0]) {
    const again = await server.call(importSeries, { query: { symbol: "test" } }, { body: marketCsv });
    expect(again).toMatchObject({ id: series[0].id, count: 12_000, stored });
  }

  expect(await exportedRows(server, id)).toEqual(before);
  const candles = await exportedRows(server, id, { table: "candles" });
  expect(candles.map(({ time, close }) => [Date.parse(time), Number(close)])).toEqual(
    rows.map(({ time, close }) => [time, close]),
  );
  await expect.poll(() => leftovers(server)).toEqual([]);
  await page.goto(`/projects/${id}`);
  await answer(page, "1");
});

test("candles that disagree with stored ones are shown, and nothing changes until the analyst chooses", async ({
  page,
  server,
}) => {
  const query = { symbol: "ACME" };
  const { id } = await server.call(importSeries, { query }, { body: part(0, 100) });
  const body = csvOf(rows.slice(50, 120).with(10, { ...rows[60], volume: 1 }));
  const volumeAt60 = async () => (await server.call(getSeries, { id })).latest[60].volume;
  await expect(server.call(importSeries, { query }, { body })).rejects.toThrow(
    /409.*1 candle disagrees.*volume \d+ → 1/,
  );
  expect(await server.call(importSeries, { query: { ...query, conflicts: "keep" } }, { body })).toMatchObject(
    { stored: 20 },
  );
  expect(await volumeAt60()).toBe(rows[60].volume);

  await page.goto("/series");
  const preview = await chooseFiles(page, { "ACME.csv": body });
  await expect(preview.getByRole("cell", { name: `volume ${rows[60].volume} → 1` })).toBeVisible();
  await expect(preview.getByRole("button", { name: "Import only" })).toBeDisabled();
  await expectAccessible(page);
  await preview.getByLabel("Replace them with the new ones").check();
  await preview.getByRole("button", { name: "Import only" }).click();
  await expect.poll(volumeAt60).toBe(1);
});

test("candles on another grid are refused, and a file that only shares a name stays apart", async ({
  server,
}) => {
  const query = { name: "data.csv" };
  const { id } = await server.call(importSeries, { query }, { body: part(0, 100) });
  const shifted = csvOf(rows.slice(0, 100).map((row) => ({ ...row, time: row.time + 30 * MINUTE })));
  await expect(server.call(importSeries, { query: { into: id } }, { body: shifted })).rejects.toThrow(
    /Check the time zone/,
  );
  expect((await server.call(importSeries, { query }, { body: part(500, 600) })).id).not.toBe(id);
});

test("a split where old and new candles meet is flagged, and the analyst can overrule that", async ({
  page,
  server,
}) => {
  const query = { symbol: "ACME" };
  await server.call(importSeries, { query }, { body: part(0, 50) });
  const halved = rows.slice(50, 100).map((row) => ({
    ...row,
    open: row.open / 2,
    high: row.high / 2,
    low: row.low / 2,
    close: row.close / 2,
  }));
  const { id, breaks } = await server.call(importSeries, { query }, { body: csvOf(halved) });
  expect(breaks).toEqual([rows[50].time]);
  await page.goto(`/series/${id}`);
  await page.getByRole("button", { name: "It was a real move" }).click();
  await expect.poll(() => storedSeries(server)).toMatchObject([{ breaks: [] }]);
});

test("a series is renamed, resampled, and deleted after a warning that names its projects", async ({
  page,
  server,
}) => {
  const { series } = await server.projectOn(part(0, 2410), { name: "Morning study" });
  const [{ id }] = series;
  await page.goto(`/series/${id}`);
  const dialog = page.getByRole("dialog");
  await page.getByRole("button", { name: "Rename" }).click();
  await dialog.getByLabel("Symbol").fill("<b>Gold</b>");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "<b>Gold</b> 1h" })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole("button", { name: "Resample" }).click();
  await dialog.getByLabel("Interval").selectOption("1d");
  await dialog.getByRole("button", { name: "Resample" }).click();
  await expect(page.getByRole("heading", { name: "<b>Gold</b> 1d" })).toBeVisible();
  const [daily] = await storedSeries(server);
  expect(daily).toMatchObject({ interval: DAY, count: 100 });
  expect((await server.call(getSeries, { id: daily.id })).latest[0]).toMatchObject({
    open: rows[0].open,
    close: rows[23].close,
  });

  await expect(server.call(deleteSeries, { id })).rejects.toThrow(/409.*Morning study/);
  await page.goto(`/series/${id}`);
  await page.getByRole("button", { name: "Delete" }).click();
  await expect(dialog).toContainText("Morning study");
  await dialog.getByRole("button", { name: "Delete the series and 1 project" }).click();
  await expect(page.getByRole("region", { name: "Stored series" }).getByRole("link")).toHaveCount(1);
  expect([(await server.call(listProjects, {})).projects, leftovers(server)]).toEqual([[], []]);
});
