import { isUserError, UserError } from "#lib/errors.ts";
import { CollectRequest, describeGaps, FetchRequest } from "#lib/ingest/exchanges/registry.ts";
import { formatInterval } from "#lib/market/interval.ts";
import { UNDATED } from "#lib/market/rows.ts";
import { toIso } from "#lib/market/time.ts";
import { ImportSettings } from "#lib/schemas/import.ts";
import { parseInput } from "#lib/schemas/parse.ts";
import { countOfKind, type Series } from "#lib/schemas/series.ts";
import { collectSeries, fetchSeries, importFiles } from "#lib/services/imports.ts";
import { withProgress } from "./progress-line.ts";
import { sourceFiles } from "./read-options.ts";
import { reportText } from "./report-text.ts";

/** Ctrl-C cancels the job, which then clears up after itself. */
function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => controller.abort());
  return controller.signal;
}

function printStored(all: Series[], stored: number): void {
  for (const { id, kind, symbol, interval, count, firstTime, lastTime } of all) {
    const name = kind === "candles" ? `${symbol} ${formatInterval(interval)}` : symbol;
    const span = firstTime === UNDATED ? "" : `, ${toIso(firstTime)} to ${toIso(lastTime)}`;
    console.log(`Series ${id}: ${name} now has ${count} ${kind}${span}.`);
  }
  // With no separators, so that a script can read the number.
  console.log(`Stored ${countOfKind(stored, all[0].kind).replaceAll(",", "")}.`);
}

export async function importCommand(paths: string[], options: { json?: boolean }): Promise<void> {
  const settings = parseInput(ImportSettings, options);
  const imported = await withProgress("Importing", (onProgress) =>
    importFiles(sourceFiles(paths), settings, { onProgress, signal: interruption() }),
  );
  if (options.json) return console.log(JSON.stringify(imported, null, 2));
  console.log(reportText(imported.report));
  printStored(imported.series, imported.stored);
}

/** Adds what is kept to an error that stopped the work midway. */
function keeping(kept: string): (error: unknown) => never {
  return (error) => {
    if (!isUserError(error) || (error.code !== "cancelled" && error.code !== "upstream")) throw error;
    throw new UserError(error.code, `${error.message} ${kept}`);
  };
}

export async function fetchCommand(
  exchange: string,
  symbol: string,
  { baseUrl, json, ...options }: { baseUrl?: string; json?: boolean },
): Promise<void> {
  const request = parseInput(FetchRequest, { exchange, symbol, ...options });
  const fetched = await withProgress("Fetching", (onProgress) =>
    fetchSeries(request, baseUrl, { onProgress, signal: interruption() }),
  ).catch(keeping("Whatever was fetched is kept; the same command resumes."));
  if (json) console.log(JSON.stringify(fetched, null, 2));
  else printStored([fetched.series], fetched.stored);
}

export async function collectCommand(
  exchange: string,
  symbol: string,
  { baseUrl, json, ...options }: { baseUrl?: string; json?: boolean },
): Promise<void> {
  const request = parseInput(CollectRequest, { exchange, symbol, ...options });
  const collected = await withProgress("Collecting", (onProgress) =>
    collectSeries(request, baseUrl, { onProgress, signal: interruption() }),
  ).catch(keeping("Whatever was collected is kept."));
  if (json) return console.log(JSON.stringify(collected, null, 2));
  if (collected.gaps > 0) console.log(describeGaps(collected.gaps));
  printStored([collected.series], collected.stored);
}
