import type { Transaction } from "./database.ts";

/** The rank of an answered sample that waits to be asked about again. */
export const WAITING = -1;

/** Offers some again, as served samples whose lease has run out. Doing so a few at a time leaves new ones their turn. */
export async function releaseSecondLooks(projectId: string, count: number, db: Transaction): Promise<void> {
  const waiting = await db.sample.findMany({
    where: { projectId, state: "answered", rank: WAITING },
    select: { id: true },
    take: count,
  });
  if (waiting.length === 0) return;
  await db.sample.updateMany({
    where: { id: { in: waiting.map(({ id }) => id) } },
    data: { state: "served", rank: 0, heldUntil: 0 },
  });
}
