import type { WorthRequest } from "#lib/schemas/lab.ts";
import { worthOf, type Worth } from "#lib/tasks/lab/worth.ts";
import { loadDataset } from "../load-dataset.ts";
import type { JobContext } from "./context.ts";

export async function run(
  { projectId, request }: { projectId: string; request: WorthRequest },
  { onProgress }: JobContext,
): Promise<Worth> {
  return worthOf(await loadDataset(projectId), request, onProgress);
}
