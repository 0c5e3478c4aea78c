import { appendCandles, type Market } from "#lib/market/candles.ts";
import type { Source } from "#lib/market/source.ts";
import type { Project } from "#lib/schemas/project.ts";
import type { Series } from "#lib/schemas/series.ts";
import { readCandlesUpTo } from "#lib/store/series-candles.ts";
import { readMarket } from "#lib/store/series.ts";
import type { Dataset } from "#lib/tasks/dataset.ts";
import { tasks } from "#lib/tasks/registry.ts";
import type { Task } from "#lib/tasks/task.ts";

export interface Sourcing extends Pick<Project, "task" | "seed"> {
  series: readonly Series[];
}

/** A source for each series. It reuses what it can of the dataset from before. */
type Loader = (project: Sourcing, before: Dataset | undefined) => Promise<readonly Source[]>;

const loaders: Record<Task["reads"], Loader> = {
  candles: loadMarkets,
};

export function loadSources(project: Sourcing, before?: Dataset): Promise<readonly Source[]> {
  return loaders[tasks[project.task].reads](project, before);
}

async function loadMarkets(project: Sourcing, before: Dataset | undefined): Promise<Market[]> {
  const markets: Market[] = [];
  for (const [index, series] of project.series.entries()) {
    const isIntact = before?.project.series[index].rewrites === series.rewrites;
    markets.push(isIntact ? await topUp(before.markets[index], series) : await readMarket(series));
  }
  return markets;
}

/** In place, so that the pools and models which hold this market see its new candles without being rebuilt. */
async function topUp(market: Market, { id, count, lastTime, breaks }: Series): Promise<Market> {
  const added = count - market.candles.time.length;
  if (added <= 0) return market;
  const candles = appendCandles(market.candles, await readCandlesUpTo(id, lastTime, added));
  return Object.assign(market, { candles, breaks });
}
