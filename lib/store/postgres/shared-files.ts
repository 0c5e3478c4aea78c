import { createReadStream } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import type { Pool } from "pg";

const PART_BYTES = 2 ** 20;

/** Files on their way between processes that share no disk. Nothing depends on their order, so they take no write lock. */
export class SharedFiles {
  readonly #pool: Pool;

  constructor(pool: Pool) {
    this.#pool = pool;
  }

  /** Nobody may be told the name until this resolves. */
  async put(name: string, file: string): Promise<void> {
    let position = 0;
    const add = (bytes: Buffer): Promise<unknown> =>
      this.#pool.query(
        `INSERT INTO "ScratchPart" (name, position, bytes, "createdAt") VALUES ($1, $2, $3, $4)`,
        [name, position++, bytes, Date.now()],
      );
    for await (const bytes of createReadStream(file, { highWaterMark: PART_BYTES })) await add(bytes);
    // An empty part marks the end, which tells a whole file from one that is being deleted.
    await add(Buffer.alloc(0));
  }

  /** Whether the whole file was there. */
  async get(name: string, file: string): Promise<boolean> {
    const pool = this.#pool;
    let isWhole = false;
    async function* parts(): AsyncGenerator<Buffer> {
      for (let position = 0; !isWhole; position++) {
        const query = `SELECT bytes FROM "ScratchPart" WHERE name = $1 AND position = $2`;
        const [part] = (await pool.query<{ bytes: Buffer }>(query, [name, position])).rows;
        if (!part) return;
        isWhole = part.bytes.length === 0;
        yield part.bytes;
      }
    }
    await writeFile(file, parts());
    if (!isWhole) await rm(file);
    return isWhole;
  }

  async delete(name: string): Promise<void> {
    await this.#pool.query(`DELETE FROM "ScratchPart" WHERE name = $1`, [name]);
  }

  async deleteOlderThan(time: number): Promise<void> {
    await this.#pool.query(`DELETE FROM "ScratchPart" WHERE "createdAt" < $1`, [time]);
  }
}
