/** A seat is the turn of one analyst to answer one sample. A sample that goes to three analysts has three. */
import { LEASE, type QueueRequest, type Sample } from "#lib/schemas/labels.ts";
import { MOST_ANALYSTS_A_SAMPLE } from "#lib/schemas/project.ts";
import { read, type Transaction } from "./database.ts";
import { sampleFields } from "./samples.ts";

export interface Lease {
  analyst: string;
  holder: string | null;
  heldUntil: Date;
}

/** A seat that nobody has held yet. */
export const FREE = { heldUntil: new Date(0) };
export const UNANSWERED = { heldUntil: { gte: FREE.heldUntil } };

export function leaseEnd(): Date {
  return new Date(Date.now() + LEASE);
}

export function leaseFor(analyst: string, { holder }: QueueRequest): Lease {
  return { analyst, holder: holder ?? null, heldUntil: leaseEnd() };
}

/**
 * Renews what the holder still has, and leases up to `count` more seats: those that the holder left unanswered, and
 * those that nobody holds. Nobody gets a second seat at a sample unless it is being asked again.
 */
export async function takeSeats(
  projectId: string,
  lease: Lease,
  { count, holding }: QueueRequest,
  db: Transaction,
): Promise<Sample[]> {
  const { analyst, holder } = lease;
  const isStranger = { seats: { none: { analyst } }, entries: { none: { analyst } } };
  const isFree = {
    heldUntil: { lt: new Date() },
    OR: [{ analyst }, { kind: "again" as const }, { kind: "first" as const, sample: isStranger }],
  };
  const offered = await db.seat.findMany({
    where: {
      projectId,
      ...UNANSWERED,
      sampleId: { notIn: holding },
      OR: [isFree, ...(holder ? [{ analyst, holder }] : [])],
    },
    select: { id: true, sampleId: true },
    orderBy: { id: "asc" },
    take: count * MOST_ANALYSTS_A_SAMPLE,
  });
  const bySample = Map.groupBy(offered, ({ sampleId }) => sampleId);
  const seats = [...bySample.values().take(count)].map(([first]) => first);
  // Apart, because SQLite would answer their union by reading every seat.
  if (holding.length > 0)
    await db.seat.updateMany({ where: { sampleId: { in: holding }, analyst, ...UNANSWERED }, data: lease });
  if (seats.length === 0) return [];
  await db.seat.updateMany({ where: { id: { in: seats.map(({ id }) => id) } }, data: lease });
  const where = { id: { in: seats.map(({ sampleId }) => sampleId) } };
  return db.sample.findMany({ where, select: sampleFields, orderBy: { turn: "asc" } });
}

/** Whether an analyst's latest seat at a sample asks it again. */
export async function isAskedAgain(sampleId: string, analyst: string): Promise<boolean> {
  const seat = await read().seat.findFirst({ where: { sampleId, analyst }, orderBy: { id: "desc" } });
  return seat !== null && seat.kind !== "first";
}

/** Whether somebody other than `analyst` has yet to give a sample their first answer. */
export async function awaitsOthers(sampleId: string, analyst: string): Promise<boolean> {
  const OR = [{ analyst: null }, { analyst: { not: analyst } }];
  return (await read().seat.count({ where: { sampleId, kind: "first", ...UNANSWERED, OR } })) > 0;
}

/** How many tabs and scripts are labelling. */
export async function countHolders(projectId: string): Promise<number> {
  const where = { projectId, heldUntil: { gt: new Date() } };
  return (await read().seat.groupBy({ by: ["analyst", "holder"], where })).length;
}
