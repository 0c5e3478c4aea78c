import { UserError } from "#lib/errors.ts";
import type { LabelEntry } from "#lib/schemas/labels.ts";
import { ballotsOf, costOf } from "#lib/tasks/ballots.ts";
import { read, writeUrgently, type Transaction } from "./database.ts";
import { insertMany } from "./insert-many.ts";
import { sampleFields } from "./samples.ts";
import { leaseEnd } from "./seats.ts";

const PAGE = 5000;

export const entryFields = {
  omit: { projectId: true, sampleId: true },
  include: { sample: { select: sampleFields } },
} as const;

export type NewEntry = Omit<LabelEntry, "position" | "sample" | "settles"> & { sampleId: string };

/** On disk when it resolves. An entry whose id is already in the log changes nothing. */
export function appendEntry(projectId: string, entry: NewEntry): Promise<void> {
  return writeUrgently(async (db) => {
    const earlier = await db.labelEntry.findUnique({ where: { id: entry.id }, select: { sampleId: true } });
    if (earlier?.sampleId === entry.sampleId) return;
    if (earlier) throw new UserError("conflict", `The id ${entry.id} was used for another sample's label.`);
    await insertMany(db, "LabelEntry", [{ projectId, ...entry }]);
    const { sampleId, analyst } = entry;
    if (entry.kind === "undo") return takeBack(sampleId, analyst, db);
    await db.seat.updateMany({ where: { sampleId, analyst }, data: { heldUntil: null } });
    await db.sample.updateMany({ where: { id: sampleId }, data: { state: "answered" } });
  });
}

/** The analyst has the sample in front of them again. */
async function takeBack(sampleId: string, analyst: string, db: Transaction): Promise<void> {
  const seat = await db.seat.findFirst({ where: { sampleId, analyst }, orderBy: { id: "desc" } });
  if (seat) await db.seat.update({ where: { id: seat.id }, data: { heldUntil: leaseEnd() } });
  const log = await db.labelEntry.findMany({
    where: { sampleId },
    ...entryFields,
    orderBy: { position: "asc" },
  });
  if (costOf(ballotsOf(log).get(sampleId)) === 0)
    await db.sample.updateMany({ where: { id: sampleId }, data: { state: "served" } });
}

/** Everybody's entries, or one analyst's own answers. */
export function readEntryPage(projectId: string, after: number, analyst?: string): Promise<LabelEntry[]> {
  return read().labelEntry.findMany({
    where: { projectId, ...(analyst && { analyst, settles: false }), position: { gt: after } },
    ...entryFields,
    orderBy: { position: "asc" },
    take: PAGE,
  });
}

/** The log after a position, oldest first. */
export async function readEntries(projectId: string, after: number): Promise<LabelEntry[]> {
  const page = await readEntryPage(projectId, after);
  return page.length < PAGE ? page : [...page, ...(await readEntries(projectId, page[PAGE - 1].position))];
}

export async function readAnalystAt(position: number): Promise<string | undefined> {
  return (await read().labelEntry.findUnique({ where: { position }, select: { analyst: true } }))?.analyst;
}

/** How many samples have an answer, by project. */
export async function countAnswers(): Promise<Map<string, number>> {
  const groups = await read().sample.groupBy({ by: "projectId", where: { state: "answered" }, _count: true });
  return new Map(groups.map(({ projectId, _count }) => [projectId, _count]));
}
