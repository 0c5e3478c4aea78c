import { UserError } from "#lib/errors.ts";
import type { Job } from "#lib/schemas/job.ts";
import { read, write } from "./database.ts";
import type { Prisma } from "./generated/client.ts";

export async function insertJob(id: string, kind: string): Promise<void> {
  const data = { id, kind, state: "running", pid: process.pid, createdAt: Date.now() } as const;
  await write((db) => db.job.create({ data }));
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

export async function deleteEndedJobs(startedBefore: number): Promise<void> {
  await write((db) =>
    db.job.deleteMany({ where: { state: { not: "running" }, createdAt: { lt: startedBefore } } }),
  );
}

export function listRunningJobs(): Promise<{ id: string; pid: number }[]> {
  return read().job.findMany({ where: { state: "running" }, select: { id: true, pid: true } });
}

/** The results of the finished jobs of a kind, where those name the project. */
export async function listResults<Result>(kind: string, projectId: string): Promise<Result[]> {
  // Filtered here, since the two databases spell a path into JSON differently.
  const jobs = await read().job.findMany({ where: { kind, state: "done" }, select: { result: true } });
  return jobs
    .map(({ result }) => result as Result & { projectId: string })
    .filter((result) => result.projectId === projectId);
}
