import { existsSync } from "node:fs";
import { jobFile, type MadeFile } from "#lib/engine/jobs/context.ts";
import { cancelJob as stopJob } from "#lib/engine/jobs/runner.ts";
import { current } from "#lib/engine/workers/current.ts";
import { UserError } from "#lib/errors.ts";
import type { Job } from "#lib/schemas/job.ts";
import { getJob } from "#lib/store/jobs.ts";

export { finishJobs } from "#lib/engine/jobs/runner.ts";
export { getJob };

export type Download = MadeFile & { path: string };

export async function cancelJob(id: string): Promise<Job> {
  await stopJob(id);
  return getJob(id);
}

/** Its path on this machine. */
async function takeFile(jobId: string): Promise<string | undefined> {
  if (!current.workers) return existsSync(jobFile(jobId)) ? jobFile(jobId) : undefined;
  const copy = jobFile(crypto.randomUUID());
  if (!(await current.workers.files.get(jobId, copy))) return undefined;
  await current.workers.files.delete(jobId);
  return copy;
}

export async function getJobFile(id: string): Promise<Download> {
  const { state, result } = await getJob(id);
  const path = state === "done" && (await takeFile(id));
  if (!path) {
    throw new UserError(
      "not-found",
      "This job has no file. It has not finished, or it was downloaded already.",
    );
  }
  return { ...(result as MadeFile), path };
}
