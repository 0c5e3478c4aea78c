import { lengthen } from "#lib/ingest/series/lengthen.ts";
import type { Interval } from "#lib/market/interval.ts";
import type { Series } from "#lib/schemas/series.ts";
import { getSeries, readMarket } from "#lib/store/series.ts";
import type { JobContext } from "./context.ts";
import { applyChanges, planChange } from "./series-change.ts";

export async function run(
  { seriesId, interval }: { seriesId: string; interval: Interval },
  { jobId, onProgress }: JobContext,
): Promise<Series> {
  const series = await getSeries(seriesId);
  const market = lengthen(await readMarket(series), interval);
  const change = await planChange({ symbol: series.symbol, source: "resampled" }, market);
  return (await applyChanges([change], {}, jobId, onProgress))[0];
}
