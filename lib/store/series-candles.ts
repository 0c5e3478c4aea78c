import { setImmediate as yieldToOthers } from "node:timers/promises";
import {
  allocateCandles,
  candleFields,
  concatCandles,
  mapFields,
  sliceCandles,
  type CandleField,
  type Candles,
} from "#lib/market/candles.ts";
import { countUpTo, type EpochMs } from "#lib/market/time.ts";
import { read, write } from "./database.ts";

const CHUNK_LENGTH = 4096;
const CHUNKS_AT_ONCE = 8;

export interface StagedChunk {
  chunkId: number;
  firstTime: EpochMs;
  lastTime: EpochMs;
  count: number;
}

/** Writes candles that no series shows yet, in transactions short enough to let labels through. */
export async function stageCandles(
  candles: Candles,
  jobId: string,
  onProgress: (share: number) => void,
): Promise<StagedChunk[]> {
  const staged: StagedChunk[] = [];
  for (let start = 0; start < candles.time.length; start += CHUNK_LENGTH) {
    const chunk = sliceCandles(candles, start, start + CHUNK_LENGTH);
    const data = { stagedBy: jobId, ...mapFields((field) => new Uint8Array(chunk[field].slice().buffer)) };
    const { id } = await write((db) => db.candleChunk.create({ data, select: { id: true } }));
    const count = chunk.time.length;
    staged.push({ chunkId: id, firstTime: chunk.time[0], lastTime: chunk.time[count - 1], count });
    onProgress((start + count) / candles.time.length);
  }
  return staged;
}

/** Deletes what a job staged and did not publish. */
export async function discardStaged(jobId: string): Promise<void> {
  const staged = await read().candleChunk.findMany({
    where: { stagedBy: jobId, place: null },
    select: { id: true },
  });
  for (const { id } of staged) {
    await write((db) => db.candleChunk.delete({ where: { id }, select: { id: true } }));
    await yieldToOthers();
  }
}

/** A whole series. Columns outside `fields` stay zero, and cost no memory until touched. */
export async function readAllCandles(
  seriesId: string,
  fields: readonly CandleField[] = candleFields,
): Promise<Candles> {
  const places = await read().seriesChunk.findMany({ where: { seriesId }, orderBy: { firstTime: "asc" } });
  const candles = allocateCandles(places.reduce((total, { count }) => total + count, 0));
  let offset = 0;
  for (let start = 0; start < places.length; start += CHUNKS_AT_ONCE) {
    const page = places.slice(start, start + CHUNKS_AT_ONCE);
    for (const [index, chunk] of (await readChunks(page, fields)).entries()) {
      for (const field of fields) candles[field].set(chunk[field], offset);
      offset += page[index].count;
    }
    await yieldToOthers();
  }
  return candles;
}

/** The last `count` candles that open at or before `until`. */
export async function readCandlesUpTo(seriesId: string, until: EpochMs, count: number): Promise<Candles> {
  const newestFirst = await read().seriesChunk.findMany({
    where: { seriesId, firstTime: { lte: until } },
    orderBy: { firstTime: "desc" },
    take: Math.ceil(count / CHUNK_LENGTH) + 1,
  });
  const candles = concatCandles(await readChunks(newestFirst.toReversed(), candleFields));
  const end = countUpTo(candles.time, until);
  return sliceCandles(candles, Math.max(0, end - count), end);
}

async function readChunks(
  places: readonly StagedChunk[],
  fields: readonly CandleField[],
): Promise<Candles[]> {
  const rows = await read().candleChunk.findMany({
    where: { id: { in: places.map(({ chunkId }) => chunkId) } },
    select: { id: true, ...mapFields((field) => fields.includes(field)) },
  });
  const byId = new Map(rows.map((row) => [row.id, row]));
  return places.map(({ chunkId }) => {
    const row = byId.get(chunkId);
    if (!row) throw new Error("The series changed while it was being read.");
    return mapFields((field) => new Float64Array(new Uint8Array(row[field] ?? []).buffer));
  });
}
