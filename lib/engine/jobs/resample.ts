import { lengthen } from "#lib/ingest/series/lengthen.ts";
import type { Interval } from "#lib/market/interval.ts";
import { candlesOfTrades, noTrades } from "#lib/market/trades.ts";
import type { Series } from "#lib/schemas/series.ts";
import { readAllRows } from "#lib/store/series-chunks.ts";
import { getSeries, readMarket } from "#lib/store/series.ts";
import { planCandleChange } from "./candle-change.ts";
import type { JobContext } from "./context.ts";
import { applyChanges } from "./series-change.ts";

export async function run(
  { seriesId, interval }: { seriesId: string; interval: Interval },
  { jobId, onProgress }: JobContext,
): Promise<Series> {
  const series = await getSeries(seriesId);
  const market =
    series.kind === "trades"
      ? { candles: candlesOfTrades(await readAllRows(seriesId, noTrades), interval), interval, breaks: [] }
      : lengthen(await readMarket(series), interval);
  const change = await planCandleChange({ symbol: series.symbol, source: "resampled" }, market);
  return (await applyChanges([change], {}, jobId, onProgress))[0];
}
