import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import path from "node:path";
import { DatabaseSync } from "node:sqlite";
import { promisify } from "node:util";
import type { Page } from "@playwright/test";
import { listSeries } from "#lib/api/endpoints/series.ts";
import { sliceCandles } from "#lib/market/candles.ts";
import { candlesToCsv } from "#lib/testing/markets.ts";
import { CLI, type TestServer } from "#lib/testing/server.ts";
import { market } from "./fixtures.ts";

export const part = (start: number, end?: number) => candlesToCsv(sliceCandles(market.candles, start, end));

export async function chooseFiles(page: Page, files: Record<string, string | Buffer>) {
  const chosen = Object.entries(files).map(([name, content]) => ({
    name,
    mimeType: "",
    buffer: Buffer.from(content),
  }));
  await page.getByLabel("Files to import").setInputFiles(chosen);
  return page.getByRole("dialog");
}

export async function storedSeries(server: TestServer) {
  return (await server.call(listSeries, {})).series;
}

/** Uploads on disk, and chunks of candles that belong to no series. */
export function leftovers(server: TestServer) {
  using database = new DatabaseSync(path.join(server.data, "candlemark.db"), { readOnly: true });
  const chunks = database.prepare("SELECT id FROM CandleChunk EXCEPT SELECT chunkId FROM SeriesChunk").all();
  return [...readdirSync(path.join(server.data, "scratch")), ...chunks];
}

export async function candlemark(server: TestServer, ...words: string[]) {
  return (await promisify(execFile)(process.execPath, [CLI, "--data", server.data, ...words])).stdout;
}
