/** The rows of a series of any kind. A reader passes rows `like` those that it wants, to name their columns. */
import { setImmediate as yieldToOthers, setTimeout as sleep } from "node:timers/promises";
import { UserError } from "#lib/errors.ts";
import { allocateRows, setRows, sliceRows, type Column, type Rows } from "#lib/market/rows.ts";
import { countBefore, countUpTo, type EpochMs } from "#lib/market/time.ts";
import { fetchChunks, recallChunks } from "./chunk-bytes.ts";
import { read, write } from "./database.ts";
import type { Prisma } from "./generated/client.ts";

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

export interface Stretch<R> {
  rows: R;
  places: StagedChunk[];
}

function encode(column: Column): Uint8Array<ArrayBuffer> {
  if (Array.isArray(column)) return new TextEncoder().encode(JSON.stringify(column));
  return new Uint8Array(column.slice().buffer);
}

/** Writes rows that no series shows yet, in transactions short enough to let labels through. */
export async function stageRows(
  rows: Rows,
  jobId: string,
  onProgress?: (share: number) => void,
): Promise<StagedChunk[]> {
  const staged: StagedChunk[] = [];
  const parts = Math.ceil(rows.time.length / CHUNK_LENGTH);
  const boundary = (part: number): number => Math.round((part * rows.time.length) / parts);
  for (let start = 0; start < parts; start += CHUNKS_A_WRITE) {
    // Other writers poll for the lock, and would never find it free.
    if (start > 0) await sleep(2);
    await write(async (db) => {
      for (let part = start; part < Math.min(start + CHUNKS_A_WRITE, parts); part++) {
        const { time, ...others } = sliceRows(rows, boundary(part), boundary(part + 1));
        const columns = Object.entries(others).map(([name, column]) => [name, encode(column)]);
        const data = { stagedBy: jobId, time: encode(time), ...Object.fromEntries(columns) };
        const { id } = await db.chunk.create({ data, select: { id: true } });
        staged.push({ chunkId: id, firstTime: time[0], lastTime: time[time.length - 1], count: time.length });
      }
    });
    onProgress?.(staged.length / parts);
  }
  return staged;
}

/** Chunks that start at one time were staged together, so their ids give their order. */
function findPlaces(
  where: Prisma.SeriesChunkWhereInput,
  way: Prisma.SortOrder = "asc",
  take?: number,
): Promise<StagedChunk[]> {
  return read().seriesChunk.findMany({ where, orderBy: [{ firstTime: way }, { chunkId: way }], take });
}

/** A whole series. Columns outside `fields` stay blank. */
export async function readAllRows<R extends Rows>(
  seriesId: string,
  like: R,
  fields?: readonly (keyof R & string)[],
): Promise<R> {
  return (await readChunks(() => findPlaces({ seriesId }), like, fields)).rows;
}

/** Enough chunks to hold `count` rows, wherever in the first they begin. */
function chunksFor(count: number): number {
  return Math.ceil((2 * count) / CHUNK_LENGTH) + 1;
}

/** Prisma plans a query anew for each large whole number in it. This adds under a microsecond. */
function asFraction(time: EpochMs): EpochMs {
  return Number.isInteger(time) ? time + 2 ** -12 : time;
}

/** The last `count` rows at or before `until`. */
export async function readRowsUpTo<R extends Rows>(
  seriesId: string,
  like: R,
  until: EpochMs,
  count: number,
): Promise<R> {
  const [where, take] = [{ seriesId, firstTime: { lte: asFraction(until) } }, chunksFor(count)];
  const { rows } = await readChunks(async () => (await findPlaces(where, "desc", take)).toReversed(), like);
  const end = countUpTo(rows.time, until);
  return sliceRows(rows, Math.max(0, end - count), end);
}

/** The first `count` rows at or after `from`. */
export async function readRowsFrom<R extends Rows>(
  seriesId: string,
  like: R,
  from: EpochMs,
  count: number,
): Promise<R> {
  const where = { seriesId, lastTime: { gte: from } };
  const { rows } = await readChunks(() => findPlaces(where, "asc", chunksFor(count)), like);
  const start = countBefore(rows.time, from);
  return sliceRows(rows, start, start + count);
}

/** The rows from one time to another, both included. */
export async function readRowsBetween<R extends Rows>(
  seriesId: string,
  like: R,
  from: EpochMs,
  to: EpochMs,
): Promise<R> {
  const where = { seriesId, firstTime: { lte: to }, lastTime: { gte: from } };
  const { rows } = await readChunks(() => findPlaces(where), like);
  return sliceRows(rows, countBefore(rows.time, from), countUpTo(rows.time, to));
}

/** The chunks that touch the span of these rows, and more on each side so that a rewrite leaves none short. */
export function readChunksAround<R extends Rows>(seriesId: string, rows: R): Promise<Stretch<R>> {
  const [from, to] = [rows.time[0], rows.time[rows.time.length - 1]];
  return readChunks(async () => {
    const places = await findPlaces({ seriesId });
    const first = places.findLast(({ lastTime }) => lastTime < from)?.firstTime ?? -Infinity;
    const last = places.find(({ firstTime }) => firstTime > to)?.firstTime ?? Infinity;
    return places.filter(({ firstTime }) => firstTime >= first && firstTime <= last);
  }, rows);
}

/** Starts again if an import replaces a chunk meanwhile. */
async function readChunks<R extends Rows>(
  find: () => Promise<StagedChunk[]>,
  like: R,
  fields: readonly string[] = Object.keys(like),
): Promise<Stretch<R>> {
  const places = await find();
  const rows = allocateRows(
    like,
    places.reduce((total, { count }) => total + count, 0),
  );
  const load = places.length > CHUNKS_A_READ ? fetchChunks : recallChunks;
  let offset = 0;
  for (let start = 0; start < places.length; start += CHUNKS_A_READ) {
    if (start > 0) await yieldToOthers();
    const page = places.slice(start, start + CHUNKS_A_READ);
    const chunks = await load(
      page.map(({ chunkId }) => chunkId),
      fields,
    );
    for (const { chunkId, count } of page) {
      const chunk = chunks.find(({ id }) => id === chunkId);
      if (!chunk) return readChunks(find, like, fields);
      for (const field of fields) decodeInto(rows, field, chunk[field], offset);
      offset += count;
    }
  }
  return { rows, places };
}

function decodeInto(rows: Rows, field: string, bytes: unknown, offset: number): void {
  if (!ArrayBuffer.isView(bytes)) {
    throw new UserError("invalid", `This needs a series of another kind: this one has no ${field} column.`);
  }
  const [column, stored] = [rows[field], bytes as Uint8Array];
  if (Array.isArray(column)) setRows(rows, { [field]: JSON.parse(new TextDecoder().decode(stored)) }, offset);
  else new Uint8Array(column.buffer).set(stored, column.BYTES_PER_ELEMENT * offset);
}
