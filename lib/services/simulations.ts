import { startJob } from "#lib/engine/jobs/runner.ts";
import type { SimulationRequest } from "#lib/schemas/simulation.ts";
import { getProject } from "#lib/store/projects.ts";
import { uploadedFile } from "./import-uploads.ts";

export async function startSimulation(
  projectId: string,
  request: SimulationRequest,
): Promise<{ jobId: string }> {
  await getProject(projectId);
  const truth = request.oracle.kind === "truth" ? uploadedFile(request.oracle.file) : undefined;
  return { jobId: (await startJob("simulate", { projectId, request, truth })).id };
}
