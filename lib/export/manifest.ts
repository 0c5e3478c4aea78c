import { createHash } from "node:crypto";
import { candleFields } from "#lib/market/candles.ts";
import { formatInterval } from "#lib/market/interval.ts";
import { toIso } from "#lib/market/time.ts";
import type { NewSnapshot, Snapshot } from "#lib/schemas/export.ts";
import type { Dataset, Label } from "#lib/tasks/dataset.ts";
import { splitOf } from "#lib/tasks/label-log.ts";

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
  const { project, markets } = dataset;
  const labels = dataset.labels();
  const countBy = (keyOf: (label: Label) => string): Record<string, number> =>
    Object.fromEntries(Array.from(Map.groupBy(labels, keyOf), ([key, group]) => [key, group.length]));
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
    series: project.series.map(({ symbol, interval, source, breaks }, market) => {
      const { candles } = markets[market];
      const hash = createHash("sha256");
      for (const field of candleFields) hash.update(candles[field]);
      return {
        symbol,
        interval: formatInterval(interval),
        source,
        candles: candles.time.length,
        first: toIso(candles.time[0]),
        last: toIso(candles.time[candles.time.length - 1]),
        breaks: breaks.map(toIso),
        sha256: hash.digest("hex"),
      };
    }),
    splits: { cut: toIso(project.cut), ...countBy((label) => splitOf(label, project)) },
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
