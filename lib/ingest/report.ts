import type { Candle } from "#lib/market/candles.ts";
import { formatInterval } from "#lib/market/interval.ts";
import { UNDATED } from "#lib/market/rows.ts";
import { SECOND, toIso } from "#lib/market/time.ts";
import type { ReadSeries } from "./candles/finish.ts";
import type { Findings } from "./findings.ts";
import type { AnyReading, RowKindName } from "./kinds.ts";
import type { Reading } from "./read-candles.ts";

type IsoCandle = Omit<Candle, "time"> & { time: string };

export interface SeriesReport {
  symbol: string | undefined;
  count: number;
  interval: string;
  intervalSeconds: number;
  first: IsoCandle;
  last: IsoCandle;
  duplicates: number;
  gaps: { count: number; longest: { from: string; to: string }[] };
  jumps: { time: string; kind: "split" | "roll"; ratio: number }[];
}

/** A reading without its rows: what the preview, `inspect` and an import's answer all show. */
export type Report = CandleReport | RowsReport;

export interface RowsReport extends Findings {
  kind: RowKindName;
  count: number;
  /** `from` and `to` are null where no row has a time. */
  series: {
    symbol: string | undefined;
    count: number;
    from: string | null;
    to: string | null;
    duplicates: number;
  }[];
}

export interface CandleReport extends Omit<Reading, "series"> {
  kind: "candles";
  /** Of all symbols together. */
  count: number;
  /** These three describe the first series. */
  intervalSeconds: number | null;
  first: IsoCandle | null;
  last: IsoCandle | null;
  series: SeriesReport[];
}

export function reportOf(reading: AnyReading): Report {
  if (reading.kind === "candles") return candleReport(reading);
  const { kind, series: read, ...rest } = reading;
  const series = read.map(({ symbol, duplicates, rows: { time } }) => {
    const isDated = (at: number) => at !== UNDATED;
    const [from, to] = [time.find(isDated), time.findLast(isDated)].map((at) => (at ? toIso(at) : null));
    return { symbol, count: time.length, from, to, duplicates };
  });
  return { kind, count: series.reduce((sum, one) => sum + one.count, 0), ...rest, series };
}

function candleReport({ series: read, ...rest }: Reading): CandleReport {
  const series = read.map(seriesReport);
  const { intervalSeconds, first, last } = series.at(0) ?? { intervalSeconds: null, first: null, last: null };
  const count = series.reduce((sum, one) => sum + one.count, 0);
  return { kind: "candles", count, intervalSeconds, first, last, ...rest, series };
}

function seriesReport({ symbol, market, first, last, duplicates, gaps, jumps }: ReadSeries): SeriesReport {
  return {
    symbol,
    count: market.candles.time.length,
    interval: formatInterval(market.interval),
    intervalSeconds: market.interval / SECOND,
    first: { ...first, time: toIso(first.time) },
    last: { ...last, time: toIso(last.time) },
    duplicates,
    gaps: {
      count: gaps.count,
      longest: gaps.longest.map(({ from, to }) => ({ from: toIso(from), to: toIso(to) })),
    },
    jumps: jumps.map((jump) => ({ ...jump, time: toIso(jump.time) })),
  };
}
