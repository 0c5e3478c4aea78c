import { recordLabel, takeSamples } from "#lib/api/endpoints/labelling.ts";
import { curve } from "#lib/api/endpoints/progress.ts";
import { importSeries } from "#lib/api/endpoints/series.ts";
import { sliceCandles } from "#lib/market/candles.ts";
import { candlesToCsv } from "#lib/testing/markets.ts";
import { answerQueue, candleOf } from "./edit-fixtures.ts";
import {
  answer,
  expect,
  expectAccessible,
  exportedRows,
  market,
  marketCsv,
  shownSample,
  test,
} from "./fixtures.ts";

const { close } = market.candles;

test("an analyst scores windows by key or by number, and the error falls below the mean's", async ({
  page,
  server,
}) => {
  const { id } = await server.projectOn(marketCsv, { task: "score" });
  const strength = (end: string) =>
    2 * Math.tanh(8 * Math.log(close[candleOf(end)] / close[candleOf(end) - 47]));
  await answerQueue(server, id, 80, ({ end }) => ({ value: strength(end) }));
  const { latest } = await server.call(curve, { id });
  expect(latest!.error).toBeLessThan(0.6 * latest!.baseline);
  const [sample] = (await server.call(takeSamples, { id, body: {} })).samples;
  await expect(
    server.call(recordLabel, { id, body: { id: crypto.randomUUID(), sampleId: sample.id, value: 3 } }),
  ).rejects.toThrow("from -2 to 2");

  await page.goto(`/projects/${id}`);
  const byKey = await answer(page, "1");
  await shownSample(page);
  await page.keyboard.press("y");
  await page.keyboard.type("1.4");
  const byNumber = await answer(page, "Enter");
  await expect(page.getByText("All saved")).toBeVisible();
  const rows = await exportedRows(server, id);
  expect([byKey, byNumber].map((each) => rows.find((row) => row.id === each))).toMatchObject([
    { class: "-2", value: "-2" },
    { class: "1", value: "1.4" },
  ]);
  await page.getByRole("link", { name: "Progress" }).click();
  await expect(page.getByText("Always the mean")).toBeVisible();
  await expectAccessible(page);
});

test("forward returns label a project and its new candles, and each label is known only after its look-ahead", async ({
  page,
  server,
}) => {
  await server.projectOn(candlesToCsv(sliceCandles(market.candles, 0, 11_000)));
  await page.goto("/projects/new");
  await page.getByLabel("Labels from").selectOption("forward-return");
  await page.getByLabel("Look-ahead").fill("24");
  await page.getByLabel("Threshold").fill("0.03");
  await page.getByRole("button", { name: "Create" }).click();
  await expect(page.getByText("Always the commonest class")).toBeVisible();
  await server.call(importSeries, { query: { symbol: "TEST" } }, { body: marketCsv });
  const rows = await exportedRows(server, page.url().split("/").at(-2)!);
  expect(rows).toHaveLength(498);
  for (const row of rows) {
    const change = close[candleOf(row.end) + 24] / close[candleOf(row.end)] - 1;
    expect([row.class, candleOf(row.known_at), row.source]).toEqual([
      change > 0.03 ? "buy" : change < -0.03 ? "sell" : "hold",
      candleOf(row.end) + 25,
      "forward-return",
    ]);
  }
  expect(new Set(rows.map(({ split }) => split))).toEqual(new Set(["train", "purged", "test"]));
});
