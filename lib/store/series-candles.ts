import { setImmediate as yieldToOthers, setTimeout as sleep } from "node:timers/promises";
import {
  allocateCandles,
  candleFields,
  mapFields,
  sliceCandles,
  type CandleField,
  type Candles,
} from "#lib/market/candles.ts";
import { countUpTo, type EpochMs } from "#lib/market/time.ts";
import { read, write } from "./database.ts";

/** Chunks are at least half this long, unless their series has only one. */
const CHUNK_LENGTH = 4096;
const CHUNKS_A_READ = 8;
const CHUNKS_A_WRITE = 4;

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
  onProgress?: (share: number) => void,
): Promise<StagedChunk[]> {
  const staged: StagedChunk[] = [];
  const parts = Math.ceil(candles.time.length / CHUNK_LENGTH);
  const boundary = (part: number): number => Math.round((part * candles.time.length) / parts);
  const chunks = Array.from({ length: parts }, (_, part) =>
    sliceCandles(candles, boundary(part), boundary(part + 1)),
  );
  for (let start = 0; start < parts; start += CHUNKS_A_WRITE) {
    // Other writers poll for the lock, and would never find it free.
    if (start > 0) await sleep(2);
    await write(async (db) => {
      for (const chunk of chunks.slice(start, start + CHUNKS_A_WRITE)) {
        const data = {
          stagedBy: jobId,
          ...mapFields((field) => new Uint8Array(chunk[field].slice().buffer)),
        };
        const { id } = await db.candleChunk.create({ data, select: { id: true } });
        const count = chunk.time.length;
        staged.push({ chunkId: id, firstTime: chunk.time[0], lastTime: chunk.time[count - 1], count });
      }
    });
    onProgress?.(staged.length / parts);
  }
  return staged;
}

/** Deletes the chunks that no series shows, except those which other running jobs have staged. */
export async function discardStaged(jobId = ""): Promise<void> {
  // In this order, so that a job which starts or ends in between loses nothing.
  const unplaced = await read().candleChunk.findMany({
    where: { place: null },
    select: { id: true, stagedBy: true },
  });
  const running = await read().job.findMany({
    where: { state: "running", id: { not: jobId } },
    select: { id: true },
  });
  for (const { id, stagedBy } of unplaced) {
    if (running.some((job) => job.id === stagedBy)) continue;
    await write((db) => db.candleChunk.deleteMany({ where: { id, place: null } }));
    await yieldToOthers();
  }
}

/** A whole series. Columns outside `fields` stay zero, and cost no memory until touched. */
export async function readAllCandles(
  seriesId: string,
  fields: readonly CandleField[] = candleFields,
): Promise<Candles> {
  const find = () => read().seriesChunk.findMany({ where: { seriesId }, orderBy: { firstTime: "asc" } });
  return (await readChunks(find, fields)).candles;
}

/** The last `count` candles that open at or before `until`. */
export async function readCandlesUpTo(seriesId: string, until: EpochMs, count: number): Promise<Candles> {
  const { candles } = await readChunks(async () => {
    const newestFirst = await read().seriesChunk.findMany({
      where: { seriesId, firstTime: { lte: until } },
      orderBy: { firstTime: "desc" },
      take: Math.ceil((2 * count) / CHUNK_LENGTH) + 1,
    });
    return newestFirst.toReversed();
  });
  const end = countUpTo(candles.time, until);
  return sliceCandles(candles, Math.max(0, end - count), end);
}

/** The chunks that touch a span of time, and one more on each side so that a rewrite leaves none short. */
export function readChunksAround(
  seriesId: string,
  from: EpochMs,
  to: EpochMs,
): Promise<{ candles: Candles; places: StagedChunk[] }> {
  return readChunks(async () => {
    const places = await read().seriesChunk.findMany({ where: { seriesId }, orderBy: { firstTime: "asc" } });
    const start = Math.max(
      0,
      places.findLastIndex(({ lastTime }) => lastTime < from),
    );
    const after = places.findIndex(({ firstTime }) => firstTime > to);
    return places.slice(start, after < 0 ? undefined : after + 1);
  });
}

/** Starts again if an import replaces a chunk meanwhile. */
async function readChunks(
  findPlaces: () => Promise<StagedChunk[]>,
  fields: readonly CandleField[] = candleFields,
): Promise<{ candles: Candles; places: StagedChunk[] }> {
  const places = await findPlaces();
  const candles = allocateCandles(places.reduce((total, { count }) => total + count, 0));
  let offset = 0;
  for (let start = 0; start < places.length; start += CHUNKS_A_READ) {
    if (start > 0) await yieldToOthers();
    const page = places.slice(start, start + CHUNKS_A_READ);
    const rows = await read().candleChunk.findMany({
      where: { id: { in: page.map(({ chunkId }) => chunkId) } },
      select: { id: true, ...mapFields((field) => fields.includes(field)) },
    });
    for (const { chunkId, count } of page) {
      const row = rows.find(({ id }) => id === chunkId);
      if (!row) return readChunks(findPlaces, fields);
      for (const field of fields) new Uint8Array(candles[field].buffer).set(row[field], 8 * offset);
      offset += count;
    }
  }
  return { candles, places };
}
