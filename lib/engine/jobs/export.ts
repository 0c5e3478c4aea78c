import { formats, tables } from "#lib/export/registry.ts";
import type { ExportRequest } from "#lib/schemas/export.ts";
import { loadDataset } from "../load-dataset.ts";
import { jobFile, type JobContext, type MadeFile } from "./context.ts";

const REPORT_EVERY = 20_000;

export async function run(
  { projectId, request }: { projectId: string; request: ExportRequest },
  { jobId, onProgress }: JobContext,
): Promise<MadeFile & { rows: number }> {
  const dataset = await loadDataset(projectId);
  const table = tables[request.table](dataset, request, (share) => onProgress(share / 2));
  const rows = Iterator.from(table.rows).map((row, index) => {
    if (index % REPORT_EVERY === 0) onProgress(0.5 + index / table.rowCount / 2);
    return row;
  });
  const { extension, mediaType, write } = formats[request.format];
  await write(jobFile(jobId), { ...table, rows });
  return {
    fileName: `${dataset.project.name} ${request.table}.${extension}`,
    mediaType,
    rows: table.rowCount,
  };
}
