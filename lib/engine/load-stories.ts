import { noHeadlines, type Headlines } from "#lib/market/headlines.ts";
import type { Source } from "#lib/market/source.ts";
import { readAllRows } from "#lib/store/series-chunks.ts";
import type { Dataset } from "#lib/tasks/dataset.ts";
import { storiesOf } from "#lib/tasks/stories.ts";
import type { Sourcing } from "./load-sources.ts";

export async function loadStories(
  { series, seed }: Sourcing,
  before: Dataset | undefined,
): Promise<readonly Source[]> {
  if (before?.project.series.every(({ revision }, index) => revision === series[index].revision))
    return before.sources;
  const all: Headlines[] = [];
  for (const { id } of series) all.push(await readAllRows(id, noHeadlines));
  // In place, so that the models which outlive an append see its stories.
  return storiesOf(all, seed).map((stories, index) => Object.assign(before?.sources[index] ?? {}, stories));
}
