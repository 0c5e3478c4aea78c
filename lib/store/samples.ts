import { UserError } from "#lib/errors.ts";
import type { Mark, Reason } from "#lib/learning/reasons.ts";
import type { EpochMs } from "#lib/market/time.ts";
import type { Sample } from "#lib/schemas/labels.ts";
import { read, write, type Transaction } from "./database.ts";

export const sampleFields = {
  id: true,
  seriesId: true,
  start: true,
  end: true,
  key: true,
  role: true,
  stratum: true,
  drawProbability: true,
} as const;

export interface SampleDetails extends Sample {
  knownAt: EpochMs;
  reason: Reason | null;
  guess: number | null;
  guessConfidence: number | null;
  marks: Mark[] | null;
  askedAgain: string | null;
}

export async function getSample(projectId: string, id: string): Promise<SampleDetails> {
  const row = await read().sample.findUnique({ where: { id, projectId } });
  if (!row) throw new UserError("not-found", `This project has no sample with the id ${id}.`);
  return { ...row, reason: row.reason as Reason | null, marks: row.marks as Mark[] | null };
}

/** The keys of a project's samples in one series of items. */
export async function readSampleKeys(projectId: string, seriesId: string): Promise<string[]> {
  const samples = await read().sample.findMany({ where: { projectId, seriesId }, select: { key: true } });
  return samples.flatMap(({ key }) => key ?? []);
}

/** Records that more was shown with a sample. It never moves back. */
export async function moveKnownAt(id: string, knownAt: EpochMs): Promise<void> {
  await write((db) => db.sample.updateMany({ where: { id, knownAt: { lt: knownAt } }, data: { knownAt } }));
}

/** The samples handed out so far, in that order, less the first `known` of them. */
export function readHandedOut(projectId: string, known: number, db: Transaction = read()): Promise<Sample[]> {
  return db.sample.findMany({
    where: { projectId, turn: { gte: known } },
    select: sampleFields,
    orderBy: { turn: "asc" },
  });
}
