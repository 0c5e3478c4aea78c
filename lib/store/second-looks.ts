import { REPEAT } from "#lib/tasks/label-log.ts";
import { read, write, type Transaction } from "./database.ts";
import { FREE, UNANSWERED } from "./seats.ts";

/** The rank of an answered sample that waits to be asked about again. */
export const WAITING = -1;

/**
 * Gives some of them a free seat. Doing so a few at a time leaves new samples their turn.
 * A repeat measures one analyst's consistency, so it waits for that analyst.
 */
export async function releaseSecondLooks(
  projectId: string,
  analyst: string,
  count: number,
  db: Transaction,
): Promise<void> {
  const OR = [{ askedAgain: null }, { askedAgain: { not: REPEAT } }, { entries: { some: { analyst } } }];
  const waiting = await db.sample.findMany({
    where: { projectId, state: "answered", rank: WAITING, OR },
    select: { id: true, askedAgain: true },
    take: count,
  });
  if (waiting.length === 0) return;
  await db.sample.updateMany({ where: { id: { in: waiting.map(({ id }) => id) } }, data: { rank: 0 } });
  await db.seat.createMany({
    data: waiting.map(({ id, askedAgain }) => ({
      projectId,
      sampleId: id,
      ...FREE,
      ...(askedAgain === REPEAT ? { kind: "repeat", analyst } : { kind: "again" }),
    })),
  });
}

/** The answers that these samples are asked for next will have `source`. */
export async function queueAgain(ids: string[], source: string): Promise<void> {
  const data = { rank: WAITING, askedAgain: source };
  await write((db) => db.sample.updateMany({ where: { id: { in: ids }, state: "answered" }, data }));
}

export async function readAskedAgain(
  projectId: string,
): Promise<{ id: string; askedAgain: string | null; isWaiting: boolean }[]> {
  const samples = await read().sample.findMany({
    where: { projectId, askedAgain: { not: null } },
    select: {
      id: true,
      askedAgain: true,
      rank: true,
      seats: { where: { kind: { not: "first" }, ...UNANSWERED } },
    },
  });
  return samples.map(({ rank, seats, ...sample }) => ({
    ...sample,
    isWaiting: rank === WAITING || seats.length > 0,
  }));
}
