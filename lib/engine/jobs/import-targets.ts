import { UserError } from "#lib/errors.ts";
import type { Reading, SourceFile } from "#lib/ingest/read-candles.ts";
import type { ImportSettings } from "#lib/schemas/import.ts";
import { getSeries, listSeries } from "#lib/store/series.ts";
import { planChange, type SeriesChange } from "./series-change.ts";

export interface ImportInput {
  files: SourceFile[];
  settings: ImportSettings;
}

/** Decides which stored series, if any, each series of a reading joins. */
export async function planImport(
  { series }: Reading,
  { files, settings }: ImportInput,
): Promise<SeriesChange[]> {
  const { into } = settings;
  const chosen = into && into !== "new" ? await getSeries(into) : undefined;
  if (chosen && series.length > 1) {
    throw new UserError(
      "invalid",
      `There are ${series.length} symbols here. Name the one that joins ${chosen.symbol}.`,
    );
  }
  const stored = into ? [] : (await listSeries()).filter(({ source }) => source === "file");
  const changes: SeriesChange[] = [];
  for (const { symbol, market } of series) {
    const name = { symbol: symbol ?? nameOf(files), source: "file" };
    const namesake = stored.find(
      (one) => one.symbol.toLowerCase() === name.symbol.toLowerCase() && one.interval === market.interval,
    );
    const change = await planChange(name, market, chosen ?? namesake);
    // Any two files may be called data.csv: a file's name joins a series only if they share a candle.
    const isCoincidence = namesake && !symbol && change.comparison.unchanged === 0;
    changes.push(isCoincidence ? await planChange(name, market) : change);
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
