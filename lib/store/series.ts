import { UserError } from "#lib/errors.ts";
import type { Market } from "#lib/market/candles.ts";
import type { EpochMs } from "#lib/market/time.ts";
import { checkKind, type Series, type SeriesChanges, type SeriesKind } from "#lib/schemas/series.ts";
import { read, write, type Transaction } from "./database.ts";
import type { Series as SeriesRow } from "./generated/client.ts";
import { readAllCandles } from "./series-candles.ts";
import type { StagedChunk } from "./series-chunks.ts";

export function toSeries(stored: SeriesRow): Series {
  const { stagedBy: _hidden, ...row } = stored;
  return { ...row, kind: row.kind as SeriesKind, breaks: row.breaks as EpochMs[] };
}

export async function listSeries(): Promise<Series[]> {
  return (await read().series.findMany({ where: { stagedBy: null }, orderBy: { createdAt: "desc" } })).map(
    toSeries,
  );
}

export async function getSeries(id: string): Promise<Series> {
  const row = await read().series.findUnique({ where: { id, stagedBy: null } });
  if (!row) throw new UserError("not-found", `There is no series with the id ${id}.`);
  return toSeries(row);
}

export async function readMarket(series: Series): Promise<Market> {
  const { id, interval, breaks } = checkKind(series, "candles");
  return { candles: await readAllCandles(id), interval, breaks };
}

export async function readMarkets(
  isWanted: (symbol: string) => boolean,
): Promise<(Market & { symbol: string })[]> {
  const wanted = (await listSeries()).filter(({ kind, symbol }) => kind === "candles" && isWanted(symbol));
  return Array.fromAsync(wanted, async (series) => ({
    ...(await readMarket(series)),
    symbol: series.symbol,
  }));
}

/** Staged chunks that make a new series, or that take the place of some chunks of a stored one. */
export interface Publication extends Pick<Series, "kind" | "symbol" | "source" | "interval" | "breaks"> {
  chunks: StagedChunk[];
  revises?: { series: Series; replaced: StagedChunk[]; onlyAppends: boolean };
}

/** Shows them all at once, or none. */
export function publishSeries(publications: readonly Publication[]): Promise<Series[]> {
  return write(async (db) => {
    const published: Series[] = [];
    for (const publication of publications) published.push(toSeries(await publish(db, publication)));
    return published;
  });
}

async function publish(db: Transaction, { chunks, revises, ...fields }: Publication): Promise<SeriesRow> {
  const total = (some: StagedChunk[]): number => some.reduce((sum, { count }) => sum + count, 0);
  const span = { firstTime: chunks[0].firstTime, lastTime: chunks[chunks.length - 1].lastTime };
  const added = { createMany: { data: chunks } };
  if (!revises) {
    return db.series.create({
      data: { ...fields, ...span, count: total(chunks), createdAt: Date.now(), chunks: added },
    });
  }
  const { series, replaced, onlyAppends } = revises;
  if ((await db.series.count({ where: { id: series.id, revision: series.revision } })) === 0) {
    throw new UserError(
      "conflict",
      `${series.symbol} was changed meanwhile, so nothing was stored. Try again.`,
    );
  }
  const firstTime = { gte: replaced[0].firstTime, lte: replaced[replaced.length - 1].firstTime };
  await db.seriesChunk.deleteMany({ where: { seriesId: series.id, firstTime } });
  return db.series.update({
    where: { id: series.id },
    data: {
      breaks: fields.breaks,
      count: series.count - total(replaced) + total(chunks),
      firstTime: Math.min(series.firstTime, span.firstTime),
      lastTime: Math.max(series.lastTime, span.lastTime),
      revision: { increment: 1 },
      rewrites: { increment: onlyAppends ? 0 : 1 },
      chunks: added,
    },
  });
}

export async function updateSeries(
  id: string,
  changes: SeriesChanges & { followError?: string | null },
): Promise<void> {
  const rise = { increment: changes.breaks ? 1 : 0 };
  const data = { ...changes, revision: rise, rewrites: rise };
  await write((db) => db.series.updateMany({ where: { id }, data }));
}

/** Deletes the given projects with it. The database refuses if any other project uses the series. */
export async function deleteSeries(id: string, projectIds: string[]): Promise<void> {
  await write(async (db) => {
    await db.project.deleteMany({ where: { id: { in: projectIds } } });
    await db.series.deleteMany({ where: { id } });
  });
}
