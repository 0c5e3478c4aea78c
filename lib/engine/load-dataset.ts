import { appendCandles, type Market } from "#lib/market/candles.ts";
import type { Series } from "#lib/schemas/series.ts";
import { readEntries } from "#lib/store/labels.ts";
import { getProject } from "#lib/store/projects.ts";
import { readCandlesUpTo } from "#lib/store/series-candles.ts";
import { readMarket } from "#lib/store/series.ts";
import { Dataset } from "#lib/tasks/dataset.ts";

/** A project as it stands in the store. Given the dataset from before, it reads only what has changed. */
export async function loadDataset(projectId: string, before?: Dataset): Promise<Dataset> {
  const project = await getProject(projectId);
  const markets: Market[] = [];
  for (const [index, series] of project.series.entries()) {
    const isIntact = before?.project.series[index].rewrites === series.rewrites;
    markets.push(isIntact ? await topUp(before.markets[index], series) : await readMarket(series));
  }
  const entries = await readEntries(projectId, before?.logPosition ?? 0);
  return new Dataset(project, markets, before?.log.concat(entries) ?? entries);
}

/** In place, so that the pools and models which hold this market see its new candles without being rebuilt. */
async function topUp(market: Market, { id, count, lastTime, breaks }: Series): Promise<Market> {
  const added = count - market.candles.time.length;
  if (added <= 0) return market;
  const candles = appendCandles(market.candles, await readCandlesUpTo(id, lastTime, added));
  return Object.assign(market, { candles, breaks });
}
