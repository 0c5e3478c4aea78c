import { progress } from "#lib/api/endpoints/progress.ts";
import { fromRows, toRows, type Candle } from "#lib/market/candles.ts";
import { candlesToCsv, syntheticMarket } from "#lib/testing/markets.ts";
import { answer, expect, exportedRows, test } from "./fixtures.ts";

const rows = toRows(syntheticMarket(900).candles);
const repriced = (move: (price: number) => number): Candle[] =>
  rows.map((row) => ({
    ...row,
    open: move(row.open),
    high: move(row.high),
    low: move(row.low),
    close: move(row.close),
  }));
const csvOf = (candles: Candle[]) => candlesToCsv(fromRows(candles));

const files = {
  flat: csvOf(repriced(() => 7).map((row) => ({ ...row, volume: 0 }))),
  "without volume": csvOf(rows).replaceAll(/,[^,\n]*$/gm, ""),
  gappy: csvOf(rows.filter((_, index) => index % 24 < 8)),
  "priced at 0.00001234": csvOf(repriced((price) => price * 1.234e-9)),
  "below zero": csvOf(repriced((price) => price - 12_000)),
};

test("odd markets give a drawn chart and finite features", async ({ page, server }) => {
  for (const [name, csv] of Object.entries(files)) {
    const { id } = await server.projectOn(csv, {}, name);
    await page.goto(`/projects/${id}`);
    for (const key of "1231") await answer(page, key);
    const canvas = page
      .getByRole("figure", { name: /^The sample/ })
      .locator("canvas")
      .first();
    const rowsWithCandles = () =>
      canvas.evaluate((element: HTMLCanvasElement) => {
        const { data, width, height } = element
          .getContext("2d")!
          .getImageData(0, 0, element.width, element.height);
        const isRising = (at: number) => data[at + 1] - data[at] > 100;
        const inRow = (y: number) =>
          Array.from({ length: width }, (_, x) => 4 * (y * width + x)).some(isRising);
        return Array.from({ length: height }, (_, y) => y).filter(inRow).length;
      });
    await expect.poll(rowsWithCandles, { message: name }).toBeGreaterThan(name === "flat" ? 0 : 60);
    await expect(page.getByText("All saved")).toBeVisible();
    const features = (await exportedRows(server, id, { table: "features" })).flatMap((row) =>
      Object.values(row).slice(10),
    );
    expect(features.length, name).toBeGreaterThan(100);
    expect(
      features.filter((value) => !Number.isFinite(Number.parseFloat(value))),
      name,
    ).toEqual([]);
    expect((await server.call(progress, { id })).learner.state, name).not.toBe("failed");
  }
});

test("a series too short for the window says what to do, and a short one runs out cleanly", async ({
  page,
  server,
}) => {
  await expect(server.projectOn(csvOf(rows.slice(0, 30)), {}, "SHORT")).rejects.toThrow(
    "SHORT has 30 candles, too few for a window of 48. Choose a shorter window",
  );
  const { id } = await server.projectOn(csvOf(rows.slice(0, 54)));
  await page.goto(`/projects/${id}`);
  for (const key of "1212") await answer(page, key);
  await expect(page.getByRole("heading", { name: "Nothing is left to ask" })).toBeVisible();
  await expect(page.getByText("The hold-out is shorter than one window")).toBeVisible();
  expect(await exportedRows(server, id)).toHaveLength(4);
});
