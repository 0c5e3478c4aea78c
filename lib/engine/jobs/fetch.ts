import { UserError } from "#lib/errors.ts";
import { fetchCandles } from "#lib/ingest/exchanges/fetch-candles.ts";
import { exchanges, type FetchRequest } from "#lib/ingest/exchanges/registry.ts";
import { toInterval } from "#lib/ingest/settings.ts";
import type { Series } from "#lib/schemas/series.ts";
import { readAllCandles } from "#lib/store/series-candles.ts";
import { discardStaged } from "#lib/store/staged.ts";
import { listSeries } from "#lib/store/series.ts";
import { planCandleChange } from "./candle-change.ts";
import type { JobContext } from "./context.ts";
import { applyChanges } from "./series-change.ts";

export interface Fetched {
  series: Series;
  stored: number;
}

/** Stores each page as it comes, so that a fetch which is stopped loses nothing and can be resumed. */
export async function run(
  { request, baseUrl }: { request: FetchRequest; baseUrl: string },
  { jobId, onProgress }: JobContext,
): Promise<Fetched> {
  const { exchange, category, symbol } = request;
  const source = `${exchange} ${category} ${symbol}`;
  const interval = toInterval(request.interval);
  let series = (await listSeries()).find((one) => one.source === source && one.interval === interval);
  const times = series ? (await readAllCandles(series.id, ["time"])).time : new Float64Array();
  let stored = 0;
  for await (const { candles, share } of fetchCandles(request, times, { baseUrl, onWait: console.error })) {
    onProgress(share);
    if (candles.time.length === 0) continue;
    const change = await planCandleChange({ symbol, source }, { candles, interval, breaks: [] }, series);
    [series] = await applyChanges([change], { conflicts: "keep", keepJumps: true }, jobId);
    stored += change.comparison.added;
    await discardStaged(jobId);
  }
  if (!series) {
    const { title } = exchanges[exchange];
    throw new UserError(
      "not-found",
      `${title} has no finished ${category} candles of ${symbol} in that range.`,
    );
  }
  return { series, stored };
}
