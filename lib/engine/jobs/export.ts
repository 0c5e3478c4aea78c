import { formats } from "#lib/export/registry.ts";
import { writeTable } from "#lib/export/write-table.ts";
import type { ExportRequest } from "#lib/schemas/export.ts";
import { readMarkets } from "#lib/store/series.ts";
import { loadDataset } from "../load-dataset.ts";
import { jobFile, type JobContext, type MadeFile } from "./context.ts";
import { predictOnThreads } from "./predict-share.ts";

export async function run(
  { projectId, request }: { projectId: string; request: ExportRequest },
  { jobId, onProgress }: JobContext,
): Promise<MadeFile & { rows: number }> {
  const dataset = await loadDataset(projectId);
  const rows = await writeTable(jobFile(jobId), dataset, request, onProgress, {
    predict: predictOnThreads,
    readMarkets,
  });
  const { extension, mediaType } = formats[request.format];
  return { fileName: `${dataset.project.name} ${request.table}.${extension}`, mediaType, rows };
}
