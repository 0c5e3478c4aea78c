import { UserError } from "#lib/errors.ts";
import type { Market } from "#lib/market/candles.ts";
import type { EpochMs } from "#lib/market/time.ts";
import type { Series } from "#lib/schemas/series.ts";
import { read, write } from "./database.ts";
import type { Series as SeriesRow } from "./generated/client.ts";
import { readAllCandles, type StagedChunk } from "./series-candles.ts";

export function toSeries(row: SeriesRow): Series {
  return { ...row, breaks: row.breaks as EpochMs[] };
}

export async function listSeries(): Promise<Series[]> {
  return (await read().series.findMany({ orderBy: { createdAt: "desc" } })).map(toSeries);
}

export async function getSeries(id: string): Promise<Series> {
  const row = await read().series.findUnique({ where: { id } });
  if (!row) throw new UserError("not-found", `There is no series with the id ${id}.`);
  return toSeries(row);
}

export async function readMarket({ id, interval, breaks }: Series): Promise<Market> {
  return { candles: await readAllCandles(id), interval, breaks };
}

/** Makes staged chunks a series, all at once. */
export async function publishSeries(
  symbol: string,
  { candles, interval, breaks }: Market,
  chunks: StagedChunk[],
): Promise<Series> {
  const count = candles.time.length;
  const data = {
    symbol,
    interval,
    count,
    firstTime: candles.time[0],
    lastTime: candles.time[count - 1],
    breaks: [...breaks],
    createdAt: Date.now(),
    chunks: { createMany: { data: chunks } },
  };
  return toSeries(await write((db) => db.series.create({ data })));
}
