import { inspectCandles } from "#lib/ingest/read-candles.ts";
import { reportOf, type Report } from "#lib/ingest/report.ts";
import type { Comparison } from "#lib/ingest/series/merge.ts";
import { sliceCandles, toRows, type Candle } from "#lib/market/candles.ts";
import type { Series } from "#lib/schemas/series.ts";
import type { JobContext } from "./context.ts";
import { planImport, type ImportInput } from "./import-targets.ts";
import { misfitOf } from "./series-change.ts";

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
  candles: Candle[];
}

/** Everything that an import would do, short of storing. */
export async function run(input: ImportInput, { onProgress }: JobContext): Promise<Preview> {
  const reading = await inspectCandles(input.files, input.settings, onProgress);
  const changes = await planImport(reading, input);
  return {
    report: reportOf(reading),
    destinations: changes.map((change) => {
      const { symbol, target, comparison } = change;
      return { symbol, target, misfit: misfitOf(change), ...comparison };
    }),
    candles: changes
      .slice(0, 1)
      .flatMap(({ market }) => toRows(sliceCandles(market.candles, 0, CHARTED_CANDLES))),
  };
}
