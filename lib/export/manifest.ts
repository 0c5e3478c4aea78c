import { createHash } from "node:crypto";
import { candleFields } from "#lib/market/candles.ts";
import { formatInterval } from "#lib/market/interval.ts";
import { UNDATED } from "#lib/market/rows.ts";
import { isMarket } from "#lib/market/source.ts";
import { realIso, toIso, type EpochMs } from "#lib/market/time.ts";
import type { NewSnapshot, Snapshot } from "#lib/schemas/export.ts";
import type { Dataset, Label } from "#lib/tasks/dataset.ts";
import { tasks } from "#lib/tasks/registry.ts";

const CAVEATS = [
  "Which samples were asked, and which model and settings were chosen, depended on data later than many of the rows.",
  "hindsight_label, labels marked hindsight and predictions marked in_sample know the future. Do not backtest on them.",
];

export interface PackedFile {
  name: string;
  rows: number;
  sha256: string;
}

/** What someone who is handed a snapshot needs in order to trust it. */
export function manifestOf(
  dataset: Dataset,
  { name, ...request }: NewSnapshot,
  files: PackedFile[],
  quality: object,
): Snapshot["manifest"] & Record<string, unknown> {
  const { project, sources } = dataset;
  const labels = dataset.labels();
  const countBy = (keyOf: (label: Label) => string): Record<string, number> =>
    Object.fromEntries(Array.from(Map.groupBy(labels, keyOf), ([key, group]) => [key, group.length]));
  const dateOf = (time: EpochMs): string | null => (time === UNDATED ? null : realIso(time));
  const { id, task, window, seed, settings } = project;
  return {
    name,
    createdAt: toIso(Date.now()),
    project: { id, name: project.name, task, window, seed, settings },
    export: { ...request, model: request.model ?? settings.model },
    classes: project.classes.map((each) => ({
      code: each.code,
      name: each.name,
      definition: each.definition,
    })),
    series: project.series.map(({ symbol, interval, source, breaks, count, firstTime, lastTime }, market) => {
      const rows = sources[market];
      const hash = createHash("sha256");
      const contents = isMarket(rows) ? candleFields.map((field) => rows.candles[field]) : rows.contents();
      for (const part of contents) hash.update(part);
      return {
        symbol,
        interval: isMarket(rows) ? formatInterval(interval) : null,
        source,
        [tasks[task].reads]: count,
        first: dateOf(firstTime),
        last: dateOf(lastTime),
        breaks: breaks.map(toIso),
        sha256: hash.digest("hex"),
      };
    }),
    splits: { cut: dateOf(project.cut), ...countBy((label) => dataset.splitOf(label)) },
    counts: {
      labels: labels.length,
      hindsight: labels.filter(({ hindsight }) => hindsight).length,
      byClass: countBy(({ classIndex }) => project.classes[classIndex].name),
    },
    quality,
    madeBy: {
      analysts: countBy(({ analyst }) => analyst),
      sources: countBy(({ source }) => source),
      rule: project.rule,
    },
    caveats: CAVEATS,
    files,
  };
}
