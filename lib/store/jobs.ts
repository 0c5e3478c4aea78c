import { UserError } from "#lib/errors.ts";
import { WEEK } from "#lib/market/time.ts";
import type { Job } from "#lib/schemas/job.ts";
import { read, write } from "./database.ts";
import type { Prisma } from "./generated/client.ts";
import { ownPid } from "./processes.ts";

/** The `pid` of a job that no worker has taken yet. */
export const WAITING = 0;

/** Also forgets the jobs that ended and are over a week old. */
export function insertJob(id: string, kind: string, pid: number): Promise<void> {
  return write(async (db) => {
    const createdAt = Date.now();
    await db.job.deleteMany({ where: { state: { not: "running" }, createdAt: { lt: createdAt - WEEK } } });
    await db.job.create({ data: { id, kind, state: "running", pid, createdAt } });
  });
}

/** Makes a waiting job this process's. It succeeds only once. */
export async function claimJob(id: string): Promise<boolean> {
  const [where, data] = [{ id, state: "running", pid: WAITING }, { pid: await ownPid() }] as const;
  return (await write((db) => db.job.updateMany({ where, data }))).count > 0;
}

/** Whether it was still running. */
export async function askToCancel(id: string): Promise<boolean> {
  const where = { id, state: "running" } as const;
  return (await write((db) => db.job.updateMany({ where, data: { cancelAsked: true } }))).count > 0;
}

export async function isWanted(id: string): Promise<boolean> {
  return (await read().job.count({ where: { id, state: "running", cancelAsked: false } })) > 0;
}

export async function getJob(id: string): Promise<Job> {
  const row = await read().job.findUnique({ where: { id } });
  if (!row) throw new UserError("not-found", `There is no job with the id ${id}.`);
  const { kind, state, progress, result, errorCode, errorMessage } = row;
  const error = errorMessage === null ? null : ({ code: errorCode, message: errorMessage } as Job["error"]);
  return { id, kind, state, progress, result, error };
}

/** A job that has ended stays as it ended. */
export async function updateJob(
  id: string,
  { state, progress, result, error }: Partial<Omit<Job, "id" | "kind">>,
): Promise<void> {
  const data = {
    state,
    progress,
    result: result as Prisma.InputJsonValue | undefined,
    errorCode: error?.code,
    errorMessage: error?.message,
  };
  await write((db) => db.job.updateMany({ where: { id, state: "running" }, data }));
}

export function listRunningJobs(): Promise<{ id: string; pid: number; createdAt: number }[]> {
  return read().job.findMany({
    where: { state: "running" },
    select: { id: true, pid: true, createdAt: true },
  });
}

/** The results of the finished jobs of a kind, where those name the project. */
export async function listResults<Result>(kind: string, projectId: string): Promise<Result[]> {
  // Filtered here, since the two databases spell a path into JSON differently.
  const jobs = await read().job.findMany({ where: { kind, state: "done" }, select: { result: true } });
  return jobs
    .map(({ result }) => result as Result & { projectId: string })
    .filter((result) => result.projectId === projectId);
}
