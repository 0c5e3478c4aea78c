import type { ComparisonRequest } from "#lib/schemas/lab.ts";
import { listResults } from "#lib/store/jobs.ts";
import { compareModels, type Comparison } from "#lib/tasks/lab/compare.ts";
import { loadDataset } from "../load-dataset.ts";
import type { JobContext } from "./context.ts";

export async function run(
  { projectId, request }: { projectId: string; request: ComparisonRequest },
  { onProgress }: JobContext,
): Promise<Comparison & { projectId: string }> {
  const earlier = (await listResults<Comparison>("compare", projectId)).map((result) => result.request);
  return { projectId, ...compareModels(await loadDataset(projectId), request, earlier, onProgress) };
}
