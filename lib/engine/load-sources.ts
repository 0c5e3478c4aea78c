import type { Market } from "#lib/market/candles.ts";
import { appendRows } from "#lib/market/rows.ts";
import type { Source } from "#lib/market/source.ts";
import type { Project } from "#lib/schemas/project.ts";
import type { Series } from "#lib/schemas/series.ts";
import { readCandlesUpTo } from "#lib/store/series-candles.ts";
import { readMarket } from "#lib/store/series.ts";
import type { Dataset } from "#lib/tasks/dataset.ts";
import { tasks } from "#lib/tasks/registry.ts";
import type { Task } from "#lib/tasks/task.ts";
import { readBursts, topUpBursts } from "./load-bursts.ts";
import { loadStories } from "./load-stories.ts";

export interface Sourcing extends Pick<Project, "task" | "seed"> {
  /** Undefined while the project is being made. */
  id?: string;
  series: readonly Series[];
}

/** A source for each series. It reuses what it can of the dataset from before. */
type Loader = (project: Sourcing, before: Dataset | undefined) => Promise<readonly Source[]>;

const loaders: Record<Task["reads"], Loader> = {
  candles: eachAlone(readMarket, topUpMarket),
  trades: eachAlone(readBursts, topUpBursts),
  headlines: loadStories,
};

export function loadSources(project: Sourcing, before?: Dataset): Promise<readonly Source[]> {
  return loaders[tasks[project.task].reads](project, before);
}

/**
 * For sources that depend on their own series alone. One that has only grown is topped up in place, so that
 * the pools and models which hold it see its new rows without being rebuilt.
 */
function eachAlone<S extends Source>(
  read: (series: Series, projectId: string | undefined) => Promise<S>,
  topUp: (source: S, series: Series) => Promise<S>,
): Loader {
  return async (project, before) => {
    const sources: S[] = [];
    for (const [index, series] of project.series.entries()) {
      const isIntact = before?.project.series[index].rewrites === series.rewrites;
      sources.push(await (isIntact ? topUp(before.sources[index] as S, series) : read(series, project.id)));
    }
    return sources;
  };
}

async function topUpMarket(market: Market, { id, count, lastTime, breaks }: Series): Promise<Market> {
  const added = count - market.candles.time.length;
  if (added <= 0) return market;
  const candles = appendRows(market.candles, await readCandlesUpTo(id, lastTime, added));
  return Object.assign(market, { candles, breaks });
}
