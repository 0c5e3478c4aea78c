import { startJob } from "#lib/engine/jobs/runner.ts";
import type { ComparisonRequest, WorthRequest } from "#lib/schemas/lab.ts";
import { getProject } from "#lib/store/projects.ts";

export async function startComparison(
  projectId: string,
  request: ComparisonRequest,
): Promise<{ jobId: string }> {
  await getProject(projectId);
  return { jobId: (await startJob("compare", { projectId, request })).id };
}

export async function startWorth(projectId: string, request: WorthRequest): Promise<{ jobId: string }> {
  await getProject(projectId);
  return { jobId: (await startJob("worth", { projectId, request })).id };
}
