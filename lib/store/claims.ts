import { WEEK } from "#lib/market/time.ts";
import { read, write } from "./database.ts";

/** Records who began a job or an upload. Neither is kept for longer than a week. */
export function insertClaim(id: string, userId: string): Promise<void> {
  return write(async (db) => {
    await db.claim.deleteMany({ where: { createdAt: { lt: Date.now() - WEEK } } });
    await db.claim.create({ data: { id, userId, createdAt: Date.now() } });
  });
}

export async function hasClaim(id: string, userId: string): Promise<boolean> {
  return (await read().claim.count({ where: { id, userId } })) > 0;
}
