import type { Market } from "#lib/market/candles.ts";
import { readEntries } from "#lib/store/labels.ts";
import { getProject } from "#lib/store/projects.ts";
import { readMarket } from "#lib/store/series.ts";
import { Dataset } from "#lib/tasks/dataset.ts";

/** A project as it stands in the store. Given the dataset from before, it reads only what has changed. */
export async function loadDataset(projectId: string, before?: Dataset): Promise<Dataset> {
  const project = await getProject(projectId);
  const markets: Market[] = [];
  for (const series of project.series) {
    const index = before?.project.series.findIndex(
      (s) => s.id === series.id && s.revision === series.revision,
    );
    markets.push(before?.markets[index ?? -1] ?? (await readMarket(series)));
  }
  const entries = await readEntries(projectId, before?.logPosition ?? 0);
  return new Dataset(project, markets, before?.log.concat(entries) ?? entries);
}
