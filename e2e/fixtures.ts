import { AxeBuilder } from "@axe-core/playwright";
import { expect, test as base, type Page } from "@playwright/test";
import { inferSchema, initParser } from "udsv";
import { exportTable } from "#lib/api/endpoints/exports.ts";
import { recordLabel, takeSamples } from "#lib/api/endpoints/labelling.ts";
import { HOUR } from "#lib/market/time.ts";
import { candlesToCsv, plantedRegime, syntheticMarket } from "#lib/testing/markets.ts";
import { TestServer } from "#lib/testing/server.ts";

export { expect };

export const market = syntheticMarket(12_000);
export const marketCsv = candlesToCsv(market.candles);

/** Each test has its own server and data folder, and fails on an uncaught error in the page. */
export const test = base.extend<{ server: TestServer }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find a fixture's needs
  server: async ({}, provide) => {
    await using server = await new TestServer().start();
    await provide(server);
  },
  baseURL: ({ server }, provide) => provide(server.url),
  page: async ({ page }, provide) => {
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    await provide(page);
    expect(errors).toEqual([]);
  },
});

/** The id of the sample on screen, once there is one. */
export async function shownSample(page: Page) {
  return (await page.locator("[data-sample]").getAttribute("data-sample"))!;
}

/** Presses a key, and waits for another sample. Returns the one that was answered. */
export async function answer(page: Page, key: string) {
  const sample = await shownSample(page);
  await page.keyboard.press(key);
  await expect(page.locator(`[data-sample="${sample}"]`)).toHaveCount(0);
  return sample;
}

/** The regime planted in the middle of the window of `market` that ends at a time. */
export function truthAt(end: string) {
  return plantedRegime((Date.parse(end) - market.candles.time[0]) / HOUR - 24).name;
}

/** A regime project with a hundred right answers. */
export async function labelledProject(server: TestServer) {
  const { id } = await server.projectOn(marketCsv);
  for (let batch = 0; batch < 5; batch++) {
    for (const sample of (await server.call(takeSamples, { id, body: { count: 20 } })).samples) {
      const body = { id: crypto.randomUUID(), sampleId: sample.id, class: truthAt(sample.end) };
      await server.call(recordLabel, { id, body });
    }
  }
  return id;
}

export async function exportedRows(server: TestServer, id: string, query = {}) {
  return rowsOfCsv(await (await server.request(exportTable, { id, query })).text());
}

export function rowsOfCsv(csv: string) {
  return initParser(inferSchema(csv, { col: "," })).stringObjs<Record<string, string>>(csv);
}

export async function expectAccessible(page: Page) {
  // lightweight-charts lays itself out in a table that is not ours to fix.
  const { violations } = await new AxeBuilder({ page }).exclude(".tv-lightweight-charts").analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
}
