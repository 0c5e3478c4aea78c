import { startJob } from "#lib/engine/jobs/runner.ts";
import type { SourceFile } from "#lib/ingest/read-candles.ts";
import type { Project } from "#lib/schemas/project.ts";
import { getProject } from "#lib/store/projects.ts";
import { getJobFile, type Download } from "./jobs.ts";

export { backUp, moveToPostgres, restore } from "#lib/store/backup.ts";

/** The file is the caller's to move or delete. */
export async function packProject(projectId: string): Promise<Download> {
  const job = await startJob("pack", { projectId });
  await job.result;
  return getJobFile(job.id);
}

export async function unpackProject(file: SourceFile): Promise<Project> {
  const { id } = await (await startJob("unpack", file)).result;
  return getProject(id);
}
