import { basename } from "node:path";
import type { Market } from "#lib/market/candles.ts";
import { formatInterval } from "#lib/market/interval.ts";
import { Collector } from "./candles/collect.ts";
import { finishSeries, type ReadSeries } from "./candles/finish.ts";
import { planCandles } from "./candles/plan.ts";
import {
  checkProblems,
  gatherFindings,
  onlySeries,
  pickSymbols,
  unlessRefused,
  zoneNotes,
  type Findings,
} from "./findings.ts";
import { openTables, type SourceFile } from "./formats/registry.ts";
import { planTables, readPlans } from "./plans.ts";
import { countOf } from "./problems.ts";
import type { ReadSettings } from "./settings.ts";
import type { OnProgress, Table } from "./table/table.ts";

export type { SourceFile };

export interface Reading extends Findings {
  series: ReadSeries[];
  stamps?: "open" | "close";
}

/** Reads files into series, or refuses them with the line and the cause. */
export async function readCandles(files: SourceFile[], settings: ReadSettings): Promise<Reading> {
  return unlessRefused(await inspectCandleTables(await openTables(files), settings));
}

export async function readOneSeries(
  path: string,
  settings: ReadSettings,
): Promise<Reading & { market: Market }> {
  const reading = await readCandles([{ path, name: basename(path) }], settings);
  return { ...reading, market: onlySeries(reading.series, path).market };
}

export async function readCandleFile(path: string, settings: ReadSettings = {}): Promise<Market> {
  return (await readOneSeries(path, settings)).market;
}

/** Like `readCandles`, but a refusal that a setting could lift comes back with all that was learned. */
export async function inspectCandleTables(
  tables: readonly Table[],
  settings: ReadSettings,
  onProgress?: OnProgress,
): Promise<Reading> {
  const collector = new Collector(settings);
  const series: ReadSeries[] = [];
  let stamps: Reading["stamps"];
  const findings = await gatherFindings(tables, collector.log, async (found) => {
    const plans = await planTables(tables, "candles", found, (table, show) =>
      planCandles(table, settings, show),
    );
    stamps = settings.stamps ?? (plans[0].layout.timesMarkClose ? "close" : "open");
    await readPlans(plans, settings, found, collector.read.bind(collector), onProgress);
    try {
      finish(collector, settings, series, found.notes);
    } finally {
      // Bad rows are the likelier cause of whatever else went wrong, so their refusal comes first.
      const good = collector.buffers.values().reduce((sum, buffer) => sum + buffer.count, 0);
      checkProblems(collector.log, good, "candle", settings);
    }
  });
  return { ...findings, series, stamps };
}

function finish(collector: Collector, settings: ReadSettings, series: ReadSeries[], notes: string[]): void {
  const { buffers, blankVolumes, sawWallClock } = collector;
  notes.push(...zoneNotes(sawWallClock, settings));
  if (blankVolumes > 0)
    notes.push(`Volume is blank in ${countOf(blankVolumes, "row")}, and was set to zero.`);
  for (const [symbol, buffer] of pickSymbols(buffers, settings, notes)) {
    // A symbol with a single candle takes the interval of those before it.
    const usual = buffer.count === 1 && series[0] ? formatInterval(series[0].market.interval) : undefined;
    const interval = settings.interval ?? usual;
    series.push(finishSeries(symbol, buffer, collector, { ...settings, interval }, notes));
  }
}
