import { UserError } from "#lib/errors.ts";
import type { LabelEntry } from "#lib/schemas/labels.ts";
import { read, write } from "./database.ts";
import { sampleFields } from "./samples.ts";

const PAGE = 5000;

export const entryFields = {
  omit: { projectId: true, sampleId: true },
  include: { sample: { select: sampleFields } },
} as const;

export type NewEntry = Omit<LabelEntry, "position" | "sample"> & { sampleId: string };

/** On disk when it resolves. An entry whose id is already in the log changes nothing. */
export function appendEntry(projectId: string, entry: NewEntry): Promise<void> {
  return write(async (db) => {
    const earlier = await db.labelEntry.findUnique({ where: { id: entry.id }, select: { sampleId: true } });
    if (earlier?.sampleId === entry.sampleId) return;
    if (earlier) throw new UserError("conflict", `The id ${entry.id} was used for another sample's label.`);
    await db.labelEntry.create({ data: { projectId, ...entry }, select: { position: true } });
    const state = entry.kind === "undo" ? "served" : "answered";
    await db.sample.updateMany({ where: { id: entry.sampleId }, data: { state } });
  });
}

/** Everybody's entries, or one analyst's. */
export function readEntryPage(projectId: string, after: number, analyst?: string): Promise<LabelEntry[]> {
  return read().labelEntry.findMany({
    where: { projectId, analyst, position: { gt: after } },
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

/** How many samples have an answer, by project. */
export async function countAnswers(): Promise<Map<string, number>> {
  const groups = await read().sample.groupBy({ by: "projectId", where: { state: "answered" }, _count: true });
  return new Map(groups.map(({ projectId, _count }) => [projectId, _count]));
}
