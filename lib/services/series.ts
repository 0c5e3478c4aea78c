import { startJob } from "#lib/engine/jobs/runner.ts";
import { runnerOf } from "#lib/engine/project/runner.ts";
import { UserError } from "#lib/errors.ts";
import { topUpRequest } from "#lib/ingest/exchanges/registry.ts";
import { GLIMPSED_ROWS, glimpseOf, type Glimpse } from "#lib/ingest/glimpse.ts";
import { rowKindOf } from "#lib/ingest/kinds.ts";
import { toRows, type Candle } from "#lib/market/candles.ts";
import type { Interval } from "#lib/market/interval.ts";
import { roleIn, type Caller } from "#lib/schemas/access.ts";
import type { Series, SeriesChanges } from "#lib/schemas/series.ts";
import { readCandlesUpTo } from "#lib/store/series-candles.ts";
import { readRowsUpTo } from "#lib/store/series-chunks.ts";
import { discardStaged } from "#lib/store/staged.ts";
import * as store from "#lib/store/series.ts";
import { labelNewCandles } from "./new-candles.ts";
import { listProjects, type ProjectSummary } from "./projects.ts";

export { listSeries } from "#lib/store/series.ts";

const CHARTED_CANDLES = 300;

export interface SeriesDetail {
  series: Series;
  projects: ProjectSummary[];
  /** The latest candles. For trades they are built from the latest trades. */
  latest: Candle[];
  latestInterval: Interval;
  table: Glimpse["table"];
}

async function projectsOn(seriesId: string): Promise<ProjectSummary[]> {
  return (await listProjects()).filter(({ series }) => series.some(({ id }) => id === seriesId));
}

export async function describeSeries(id: string, caller: Caller): Promise<SeriesDetail> {
  const series = await store.getSeries(id);
  const { chart, table } = await endOf(series);
  const [latest, latestInterval] = [chart?.candles ?? [], chart?.interval ?? 0];
  const projects = (await projectsOn(id)).filter((project) => roleIn(caller, project.id));
  return { series, projects, latest, latestInterval, table };
}

async function endOf({ id, kind, interval, lastTime }: Series): Promise<Glimpse> {
  if (kind === "candles")
    return { chart: { candles: toRows(await readCandlesUpTo(id, lastTime, CHARTED_CANDLES)), interval } };
  return glimpseOf(kind, await readRowsUpTo(id, rowKindOf(kind).empty, lastTime, GLIMPSED_ROWS), "last");
}

export async function changeSeries(id: string, changes: SeriesChanges): Promise<Series> {
  const series = await store.getSeries(id);
  if (changes.following && !topUpRequest(series, series.firstTime)) {
    throw new UserError(
      "invalid",
      `${series.symbol} did not come from an exchange. Top it up from a file instead.`,
    );
  }
  await store.updateSeries(id, changes);
  if (changes.breaks) await labelNewCandles([series]);
  return store.getSeries(id);
}

export async function startResample(seriesId: string, interval: Interval): Promise<{ jobId: string }> {
  await store.getSeries(seriesId);
  return { jobId: (await startJob("resample", { seriesId, interval })).id };
}

/** Projects on the series go with it, labels and all, so the caller must own and name each of them. */
export async function deleteSeries(id: string, agreedProjectIds: string[], caller: Caller): Promise<void> {
  const { symbol } = await store.getSeries(id);
  const projects = await projectsOn(id);
  const projectIds = projects.map((project) => project.id);
  if (projectIds.some((projectId) => roleIn(caller, projectId) !== "owner")) {
    throw new UserError(
      "forbidden",
      `${symbol} is used by a project that you do not own. Ask an administrator.`,
    );
  }
  if (!projectIds.every((projectId) => agreedProjectIds.includes(projectId))) {
    const names = projects.map(({ name }) => `"${name}"`).join(", ");
    throw new UserError(
      "conflict",
      `Deleting ${symbol} would delete these projects and their labels: ${names}. ` +
        `To go ahead, send projects=${projectIds.join(",")}.`,
    );
  }
  for (const project of projects) await runnerOf(project).stop();
  await store.deleteSeries(id, projectIds);
  await discardStaged();
}
