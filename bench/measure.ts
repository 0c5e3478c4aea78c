import { createWriteStream, readFileSync } from "node:fs";
import { pipeline } from "node:stream/promises";
import { sliceCandles } from "#lib/market/candles.ts";
import { sliceRows } from "#lib/market/rows.ts";
import { MINUTE } from "#lib/market/time.ts";
import { candlesToCsv, syntheticMarket } from "#lib/testing/markets.ts";
import { syntheticTrades, tradesToCsv } from "#lib/testing/trades.ts";

const ROWS_AT_ONCE = 50_000;

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

/** In milliseconds. */
export async function timed(work: () => unknown): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

/** Linux only. */
export function peakMegabytes(pid: number | undefined): number {
  return Math.round(Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024);
}

/** One-minute synthetic candles. */
export async function writeCandleFile(file: string, count: number): Promise<void> {
  const { candles } = syntheticMarket(count, { interval: MINUTE, start: Date.UTC(2005, 0, 1) });
  await writeInPieces(file, count, (start, end) => {
    const csv = candlesToCsv(sliceCandles(candles, start, end));
    return start === 0 ? csv : csv.slice(csv.indexOf("\n") + 1);
  });
}

/** Synthetic trades, laid out as in Binance's spot archives. */
export async function writeTradeFile(file: string, count: number): Promise<void> {
  const { trades } = syntheticTrades(count);
  await writeInPieces(file, count, (start, end) => tradesToCsv(sliceRows(trades, start, end)));
}

function writeInPieces(
  file: string,
  count: number,
  textOf: (start: number, end: number) => string,
): Promise<void> {
  function* pieces(): Generator<string> {
    for (let start = 0; start < count; start += ROWS_AT_ONCE) yield textOf(start, start + ROWS_AT_ONCE);
  }
  return pipeline(pieces(), createWriteStream(file));
}
