import type { Reason } from "#lib/learning/reasons.ts";
import { MINUTE } from "#lib/market/time.ts";
import type { QueueRequest, Sample } from "#lib/schemas/labels.ts";
import { ProjectSettings, type Project } from "#lib/schemas/project.ts";
import { read, write, type Transaction } from "./database.ts";
import { readHandedOut, sampleFields, type SampleDetails } from "./samples.ts";
import { releaseSecondLooks } from "./second-looks.ts";

const LEASE = 10 * MINUTE;

export type QueuedSample = Omit<SampleDetails, "id" | "reason" | "askedAgain"> & {
  reason: Reason | undefined;
};

export interface RoundResult {
  logPosition: number;
  seed: number;
  /** How many samples had been handed out when the round began. */
  handedOut: number;
  samples: QueuedSample[];
}

/** Records a round, whose samples replace those that nobody has seen. */
export function publishRound(project: Project, { handedOut, samples, ...round }: RoundResult): Promise<void> {
  const { id: projectId, cut, settings } = project;
  return write(async (db) => {
    const meanwhile = await readHandedOut(projectId, handedOut, db);
    const fresh = samples.filter((sample) => !meanwhile.some((taken) => overlap(sample, taken)));
    await db.sample.deleteMany({ where: { projectId, state: "queued", turn: null } });
    const { id: roundId } = await db.round.create({
      data: { projectId, cut, settings, createdAt: Date.now(), ...round },
    });
    await db.sample.createMany({
      data: fresh.map((sample, rank) => ({ ...sample, projectId, roundId, rank, state: "queued" })),
    });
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

/**
 * Leases up to `count` samples: first those left unanswered, by this holder or past their lease,
 * then new ones, from the hold-out whenever `isTestTurn` says so.
 */
export function leaseSamples(
  projectId: string,
  { count, holder, holding }: QueueRequest,
  isTestTurn: (turn: number) => boolean,
): Promise<Sample[]> {
  return write(async (db) => {
    const now = Date.now();
    const lease = { state: "served", holder: holder ?? null, heldUntil: now + LEASE } as const;
    const leased: Sample[] = await db.sample.findMany({
      where: {
        projectId,
        state: "served",
        id: { notIn: holding },
        OR: [{ heldUntil: { lt: now } }, ...(holder ? [{ holder }] : [])],
      },
      select: sampleFields,
      orderBy: { turn: "asc" },
      take: count,
    });
    await db.sample.updateMany({
      where: { projectId, state: "served", id: { in: [...holding, ...leased.map(({ id }) => id)] } },
      data: lease,
    });
    const resumed = leased.length;
    const queued = await db.sample.findMany({
      where: { projectId, state: "queued" },
      select: sampleFields,
      orderBy: { rank: "asc" },
    });
    for (let turn = await countTurns(projectId, db); leased.length < count; turn++) {
      const role = isTestTurn(turn) ? "test" : "train";
      const index = queued.findIndex((sample) => sample.role === role);
      // A hold-out that has run dry gives up its turn. Test samples never stand in for training ones.
      const sample = index >= 0 ? queued[index] : queued.find((other) => other.role === "train");
      if (!sample) break;
      queued.splice(queued.indexOf(sample), 1);
      await db.sample.updateMany({ where: { id: sample.id }, data: { ...lease, turn } });
      leased.push(sample);
    }
    if (resumed < count) await releaseSecondLooks(projectId, count - resumed, db);
    return leased;
  });
}

async function countTurns(projectId: string, db: Transaction): Promise<number> {
  const { _max } = await db.sample.aggregate({ where: { projectId }, _max: { turn: true } });
  return (_max.turn ?? -1) + 1;
}
