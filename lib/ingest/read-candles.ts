import { candleFields, mapFields, type Market } from "#lib/market/candles.ts";
import { readRows } from "./read-rows.ts";
import type { ReadSettings } from "./settings.ts";

export interface SourceFile {
  path: string;
  name: string;
}

export interface Reading {
  series: { symbol: string | undefined; market: Market }[];
  problems: { line: number; message: string }[];
  notes: string[];
}

export async function readCandles(
  files: SourceFile[],
  settings: ReadSettings,
  onProgress?: (share: number) => void,
): Promise<Reading> {
  const rows = (await Promise.all(files.map(({ path }) => readRows(path, candleFields)))).flat();
  const candles = mapFields((field) => {
    const column = candleFields.indexOf(field);
    return Float64Array.from(rows, (row) => (field === "time" ? Date.parse : Number)(row[column]));
  });
  const interval = candles.time
    .slice(1)
    .reduce((least, time, i) => Math.min(least, time - candles.time[i]), Infinity);
  onProgress?.(1);
  return {
    series: [{ symbol: settings.symbol, market: { candles, interval, breaks: [] } }],
    problems: [],
    notes: [],
  };
}

/** The one series in a file, read with the default settings. */
export async function readCandleFile(path: string): Promise<Market> {
  return (await readCandles([{ path, name: path }], {})).series[0].market;
}
