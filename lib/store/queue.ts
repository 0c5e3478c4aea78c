import type { Mark, Reason } from "#lib/learning/reasons.ts";
import type { QueueRequest, Sample } from "#lib/schemas/labels.ts";
import { ProjectSettings, type Project } from "#lib/schemas/project.ts";
import { seatsAt } from "#lib/tasks/overlap.ts";
import { isTestTurn } from "#lib/tasks/test-draws.ts";
import { read, write, type Transaction } from "./database.ts";
import { insertMany } from "./insert-many.ts";
import type { ProjectRow } from "./projects.ts";
import { readHandedOut, sampleFields, type SampleDetails } from "./samples.ts";
import { FREE, leaseFor, takeSeats, type Lease } from "./seats.ts";
import { releaseSecondLooks } from "./second-looks.ts";

export type QueuedSample = Omit<SampleDetails, "id" | "reason" | "marks" | "askedAgain"> & {
  reason: Reason | undefined;
  marks?: Mark[];
};

export interface RoundResult {
  logPosition: number;
  seed: number;
  /** How many samples had been handed out when the round began. */
  handedOut: number;
  samples: QueuedSample[];
}

/** Records a round, whose samples replace those that nobody has seen. */
export async function publishRound(
  project: Project,
  { handedOut, samples, ...round }: RoundResult,
): Promise<void> {
  const { id: projectId, cut, settings } = project;
  await write(async (db) => {
    const meanwhile = await readHandedOut(projectId, handedOut, db);
    const fresh = samples.filter((sample) => !meanwhile.some((taken) => overlap(sample, taken)));
    await db.sample.deleteMany({ where: { projectId, state: "queued", turn: null } });
    const { id: roundId } = await db.round.create({
      data: { projectId, cut, settings, createdAt: Date.now(), ...round },
    });
    const rows = fresh.map((sample, rank) => ({
      ...sample,
      id: crypto.randomUUID(),
      projectId,
      roundId,
      rank,
      state: "queued" as const,
    }));
    await insertMany(db, "Sample", rows);
  });
}

function overlap(a: Omit<Sample, "id">, b: Sample): boolean {
  return a.seriesId === b.seriesId && a.key === b.key && a.start <= b.end && b.start <= a.end;
}

export function countQueued(projectId: string): Promise<number> {
  return read().sample.count({ where: { projectId, state: "queued", role: "train" } });
}

/** The settings of the first round that saw the log up to a position. */
export async function settingsAt(
  projectId: string,
  logPosition: number,
): Promise<ProjectSettings | undefined> {
  const round = await read().round.findFirst({
    where: { projectId, logPosition: { gte: logPosition } },
    orderBy: [{ logPosition: "asc" }, { id: "asc" }],
  });
  return round ? ProjectSettings.parse(round.settings) : undefined;
}

/** Leases up to `count` samples to an analyst: first those with a free seat, then new ones. */
export function leaseSamples(project: ProjectRow, analyst: string, request: QueueRequest): Promise<Sample[]> {
  return write(async (db) => {
    const lease = leaseFor(analyst, request);
    const seated = await takeSeats(project.id, lease, request, db);
    const wanted = request.count - seated.length;
    if (wanted === 0) return seated;
    await releaseSecondLooks(project.id, analyst, wanted, db);
    return [...seated, ...(await handOut(project, lease, wanted, db))];
  });
}

/** Takes from the hold-out whenever it is a test's turn. */
async function handOut(project: ProjectRow, lease: Lease, count: number, db: Transaction): Promise<Sample[]> {
  const { id: projectId, seed, settings } = project;
  const first = await countTurns(projectId, db);
  const isTest = Array.from({ length: count }, (_, index) => isTestTurn(seed, first + index));
  const queued = (role: Sample["role"]): Promise<Sample[]> =>
    db.sample.findMany({
      where: { projectId, state: "queued", role },
      select: sampleFields,
      orderBy: { rank: "asc" },
      take: count,
    });
  const [training, tests] = [await queued("train"), isTest.includes(true) ? await queued("test") : []];
  const samples: Sample[] = [];
  for (const [index, testsTurn] of isTest.entries()) {
    // A hold-out that has run dry gives up its turn. Test samples never stand in for training ones.
    const sample = (testsTurn ? tests.shift() : undefined) ?? training.shift();
    if (!sample) break;
    await db.sample.updateMany({ where: { id: sample.id }, data: { state: "served", turn: first + index } });
    // One by one, because Prisma keeps the plan of `create` and makes that of `createMany` anew each time.
    for (let seat = 0; seat < seatsAt(first + index, settings); seat++) {
      const data = { projectId, sampleId: sample.id, ...(seat === 0 ? lease : FREE) };
      await db.seat.create({ data, select: { id: true } });
    }
    samples.push(sample);
  }
  return samples;
}

async function countTurns(projectId: string, db: Transaction): Promise<number> {
  const where = { projectId, turn: { gte: 0 } };
  const last = await db.sample.findFirst({ where, select: { turn: true }, orderBy: { turn: "desc" } });
  return (last?.turn ?? -1) + 1;
}
