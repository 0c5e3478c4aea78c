import { read, write, type Transaction } from "./database.ts";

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

/** The answers that these samples get next will have `source`. */
export async function queueAgain(ids: string[], source: string): Promise<void> {
  const data = { rank: WAITING, askedAgain: source };
  await write((db) => db.sample.updateMany({ where: { id: { in: ids }, state: "answered" }, data }));
}

export async function readAskedAgain(
  projectId: string,
): Promise<{ id: string; askedAgain: string | null; isWaiting: boolean }[]> {
  const samples = await read().sample.findMany({
    where: { projectId, askedAgain: { not: null } },
    select: { id: true, askedAgain: true, state: true, rank: true },
  });
  return samples.map(({ state, rank, ...sample }) => ({
    ...sample,
    isWaiting: rank === WAITING || state === "served",
  }));
}
