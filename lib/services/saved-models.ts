import type { JobResult } from "#lib/engine/jobs/registry.ts";
import { startJob, type StartedJob } from "#lib/engine/jobs/runner.ts";
import type { SaveModelRequest } from "#lib/schemas/export.ts";
import { getProject } from "#lib/store/projects.ts";

export async function startSavingModel(
  projectId: string,
  request: SaveModelRequest,
): Promise<StartedJob<JobResult<"saveModel">>> {
  await getProject(projectId);
  return startJob("saveModel", { projectId, request });
}
