import { existsSync } from "node:fs";
import { jobFile, type MadeFile } from "#lib/engine/jobs/context.ts";
import { cancelJob as stopJob } from "#lib/engine/jobs/runner.ts";
import { UserError } from "#lib/errors.ts";
import type { Job } from "#lib/schemas/job.ts";
import { getJob } from "#lib/store/jobs.ts";

export { recoverJobs } from "#lib/engine/jobs/runner.ts";
export { getJob };

export type Download = MadeFile & { path: string };

export async function cancelJob(id: string): Promise<Job> {
  await stopJob(id);
  return getJob(id);
}

export async function getJobFile(id: string): Promise<Download> {
  const { state, result } = await getJob(id);
  const path = jobFile(id);
  if (state !== "done" || !existsSync(path)) {
    throw new UserError(
      "not-found",
      "This job has no file. It has not finished, or it was downloaded already.",
    );
  }
  return { ...(result as MadeFile), path };
}
