import { LRUCache } from "lru-cache";
import { MINUTE } from "#lib/market/time.ts";
import { dataPlace } from "#lib/paths.ts";
import { singleton } from "#lib/singleton.ts";
import { read } from "./database.ts";

/** A chunk's id and its columns, as they are stored. */
export type ChunkBytes = { id: number } & Record<string, unknown>;

/** Each sample's chart needs a chunk or two. A chunk never changes, and its id is never used again. */
const recent = singleton(
  "recent chunks",
  () =>
    new LRUCache<string, ChunkBytes>({
      maxSize: 64 * 2 ** 20,
      sizeCalculation: (chunk) =>
        Object.values(chunk).reduce<number>(
          (size, bytes) => size + (ArrayBuffer.isView(bytes) ? bytes.byteLength : 0),
          1,
        ),
      ttl: 10 * MINUTE,
      ttlAutopurge: true,
    }),
);

/** In any order, and without those that have been deleted. */
export function fetchChunks(ids: number[], fields: readonly string[]): Promise<ChunkBytes[]> {
  const select = { id: true, ...Object.fromEntries(fields.map((field) => [field, true])) };
  return read().chunk.findMany({ where: { id: { in: ids } }, select });
}

/** The same, from memory where they were read lately. */
export async function recallChunks(ids: number[], fields: readonly string[]): Promise<ChunkBytes[]> {
  const prefix = `${dataPlace()} ${fields.join()} `;
  const known = ids.flatMap((id) => recent.get(prefix + id) ?? []);
  const missing = ids.filter((id) => !known.some((chunk) => chunk.id === id));
  const fetched = missing.length > 0 ? await fetchChunks(missing, fields) : [];
  for (const chunk of fetched) recent.set(prefix + chunk.id, chunk);
  return [...known, ...fetched];
}
