import { GLIMPSED_ROWS, glimpseOf, type Glimpse } from "#lib/ingest/glimpse.ts";
import type { AnyReading } from "#lib/ingest/kinds.ts";
import { reportOf, type Report } from "#lib/ingest/report.ts";
import type { Comparison } from "#lib/ingest/series/merge.ts";
import { sliceCandles, toRows } from "#lib/market/candles.ts";
import { sliceRows } from "#lib/market/rows.ts";
import type { Series } from "#lib/schemas/series.ts";
import type { JobContext } from "./context.ts";
import { planImport, readInput, type ImportInput } from "./import-targets.ts";

const CHARTED_CANDLES = 200;

export interface Destination extends Comparison {
  symbol: string;
  target: Series | undefined;
  misfit: string | undefined;
}

export interface Preview {
  report: Report;
  /** One for each series of the report. */
  destinations: Destination[];
  /** The start of the first series. */
  glimpse: Glimpse;
}

/** Everything that an import would do, short of storing. */
export async function run(input: ImportInput, { onProgress }: JobContext): Promise<Preview> {
  const reading = await readInput(input, onProgress);
  const changes = await planImport(reading, input);
  return {
    report: reportOf(reading),
    destinations: changes.map(({ symbol, target, misfit, comparison }) => ({
      symbol,
      target,
      misfit,
      ...comparison,
    })),
    glimpse: reading.series.length > 0 ? startOf(reading) : {},
  };
}

function startOf({ kind, series }: AnyReading): Glimpse {
  if (kind !== "candles") return glimpseOf(kind, sliceRows(series[0].rows, 0, GLIMPSED_ROWS), "first");
  const { candles, interval } = series[0].market;
  return { chart: { candles: toRows(sliceCandles(candles, 0, CHARTED_CANDLES)), interval } };
}
