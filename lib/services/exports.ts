import type { JobResult } from "#lib/engine/jobs/registry.ts";
import { startJob, type StartedJob } from "#lib/engine/jobs/runner.ts";
import type { OnProgress } from "#lib/engine/threads.ts";
import type { ExportRequest } from "#lib/schemas/export.ts";
import { getProject } from "#lib/store/projects.ts";
import { getJobFile, type Download } from "./jobs.ts";

export async function startExport(
  projectId: string,
  request: ExportRequest,
  onProgress?: OnProgress,
): Promise<StartedJob<JobResult<"export">>> {
  await getProject(projectId);
  return startJob("export", { projectId, request }, onProgress);
}

/** Waits for the file, which is the caller's to move or delete. */
export async function exportTable(
  ...input: Parameters<typeof startExport>
): Promise<Download & { rows: number }> {
  const job = await startExport(...input);
  const { rows } = await job.result;
  return { ...(await getJobFile(job.id)), rows };
}
