/** Fills the store directly, which is far quicker than starting threads. */
import { QueueRequest } from "#lib/schemas/labels.ts";
import type { Project } from "#lib/schemas/project.ts";
import { appendEntry } from "#lib/store/labels.ts";
import { insertProject } from "#lib/store/projects.ts";
import { leaseSamples, publishRound, type QueuedSample } from "#lib/store/queue.ts";
import { stageRows } from "#lib/store/series-chunks.ts";
import { publishSeries } from "#lib/store/series.ts";
import { projectOn } from "./datasets.ts";
import { syntheticMarket } from "./markets.ts";

const market = syntheticMarket(9000);
const { candles, interval } = market;

/** With a dozen labels. */
export async function storeProject(): Promise<Project> {
  const chunks = await stageRows(candles, "");
  const series = await publishSeries([
    { kind: "candles", symbol: "TEST", source: "file", interval, breaks: [], chunks },
  ]);
  const { task, window, cut, seed, rule, settings, classes } = projectOn([market]);
  const project = await insertProject({
    name: "Regimes",
    task,
    window,
    cut,
    seed,
    rule,
    settings,
    classes,
    series,
  });
  await labelSome(project, 12);
  return project;
}

export async function labelSome(project: Project, count: number): Promise<void> {
  const samples = Array.from({ length: count }, (_, index) => {
    const [start, end] = [candles.time[100 * index], candles.time[100 * index + project.window - 1]];
    return {
      seriesId: project.series[0].id,
      start,
      end,
      knownAt: end + interval,
      role: "train",
    } as QueuedSample;
  });
  await publishRound(project, { logPosition: 0, seed: 1, handedOut: 1000, samples });
  const leased = await leaseSamples(project, "analyst-1", QueueRequest.parse({ count }));
  for (const [index, { id: sampleId, start, end }] of leased.entries()) {
    await appendEntry(project.id, {
      id: crypto.randomUUID(),
      sampleId,
      kind: "label",
      classCode: project.classes[index % 2].code,
      value: index / 7,
      start,
      end,
      knownAt: end + interval,
      hindsight: index === 1,
      source: "queue",
      analyst: "analyst-1",
      note: "é '?' $1",
      labelledAt: Date.now(),
      durationMs: null,
    });
  }
}
