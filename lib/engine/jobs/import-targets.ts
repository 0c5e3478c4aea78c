import { UserError } from "#lib/errors.ts";
import { inspectFiles, type AnyReading } from "#lib/ingest/kinds.ts";
import type { SourceFile } from "#lib/ingest/read-candles.ts";
import { formatInterval } from "#lib/market/interval.ts";
import type { ImportSettings } from "#lib/schemas/import.ts";
import type { Series } from "#lib/schemas/series.ts";
import { getSeries, listSeries } from "#lib/store/series.ts";
import { planCandleChange } from "./candle-change.ts";
import { planRowsChange } from "./rows-change.ts";
import type { SeriesChange, SeriesName } from "./series-change.ts";

export interface ImportInput {
  files: SourceFile[];
  settings: ImportSettings;
}

interface Arrival {
  symbol: string | undefined;
  interval: number;
  plan: (name: SeriesName, target?: Series) => Promise<SeriesChange>;
}

/** A lone candle shows no interval, and takes that of the series that it is to join. */
export async function readInput(
  { files, settings }: ImportInput,
  onProgress: (share: number) => void,
): Promise<AnyReading> {
  const reading = await inspectFiles(files, settings, onProgress);
  if (reading.refusal?.setting !== "interval" || !settings.into || settings.into === "new") return reading;
  const { interval } = await getSeries(settings.into);
  return interval > 0 ? inspectFiles(files, { ...settings, interval: formatInterval(interval) }) : reading;
}

function arrivalsOf({ kind, series }: AnyReading): Arrival[] {
  if (kind === "candles") {
    return series.map(({ symbol, market }) => ({
      symbol,
      interval: market.interval,
      plan: (name, target) => planCandleChange(name, market, target),
    }));
  }
  return series.map(({ symbol, rows }) => ({
    symbol,
    interval: 0,
    plan: (name, target) => planRowsChange(name, kind, rows, target),
  }));
}

/** Decides which stored series, if any, each series of a reading joins. */
export async function planImport(
  reading: AnyReading,
  { files, settings }: ImportInput,
): Promise<SeriesChange[]> {
  const { into } = settings;
  const series = arrivalsOf(reading);
  const chosen = into && into !== "new" ? await getSeries(into) : undefined;
  if (chosen && series.length > 1) {
    throw new UserError(
      "invalid",
      `There are ${series.length} symbols here. Name the one that joins ${chosen.symbol}.`,
    );
  }
  const stored = into
    ? []
    : (await listSeries()).filter(({ source, kind }) => source === "file" && kind === reading.kind);
  const changes: SeriesChange[] = [];
  for (const { symbol, interval, plan } of series) {
    const name = { symbol: symbol ?? nameOf(files), source: "file" };
    const namesake = stored.find(
      (one) => one.symbol.toLowerCase() === name.symbol.toLowerCase() && one.interval === interval,
    );
    const change = await plan(name, chosen ?? namesake);
    // Any two files may be called data.csv: a file's name joins a series only if they share a row.
    const isCoincidence = namesake && !symbol && change.comparison.unchanged === 0;
    changes.push(isCoincidence ? await plan(name) : change);
  }
  return changes;
}

/** The words that the files' names start with in common. */
function nameOf(files: readonly SourceFile[]): string {
  const names = files.map(({ name }) =>
    name.replace(/(\.[a-z]\w{1,6})?(\.gz|\.zip|\.zst)?$/i, "").split(/(?=[-_ ])/),
  );
  const differs = names[0].findIndex((word, index) => names.some((words) => words[index] !== word));
  return (differs > 0 ? names[0].slice(0, differs) : names[0]).join("").slice(0, 64) || "Series";
}
