import path from "node:path";
import { readCandles, type SourceFile } from "#lib/ingest/read-candles.ts";
import type { Series } from "#lib/schemas/series.ts";
import { stageCandles } from "#lib/store/series-candles.ts";
import { publishSeries } from "#lib/store/series.ts";
import type { JobContext } from "./context.ts";

export async function run(
  { files, symbol }: { files: SourceFile[]; symbol: string | undefined },
  { jobId, onProgress }: JobContext,
): Promise<Series> {
  const reading = await readCandles(files, {}, (share) => onProgress(share / 2));
  const [{ market, symbol: symbolInFile }] = reading.series;
  const chunks = await stageCandles(market.candles, jobId, (share) => onProgress(0.5 + share / 2));
  return publishSeries(symbol ?? symbolInFile ?? path.parse(files[0].name).name, market, chunks);
}
