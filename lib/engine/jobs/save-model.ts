import { writeFile } from "node:fs/promises";
import { writeC } from "#lib/export/c/write-c.ts";
import { writeModelJson } from "#lib/export/model/model-file.ts";
import { saveModel } from "#lib/export/model/saved-model.ts";
import type { SaveModelRequest } from "#lib/schemas/export.ts";
import { loadDataset } from "../load-dataset.ts";
import { jobFile, type JobContext, type MadeFile } from "./context.ts";

const formats = {
  json: { mediaType: "application/json", write: writeModelJson },
  c: { mediaType: "text/x-c", write: writeC },
};

export async function run(
  { projectId, request: { format } }: { projectId: string; request: SaveModelRequest },
  { jobId }: JobContext,
): Promise<MadeFile & { labels: number }> {
  const saved = saveModel(await loadDataset(projectId));
  const { mediaType, write } = formats[format];
  await writeFile(jobFile(jobId), write(saved));
  return { fileName: `${saved.project} model.${format}`, mediaType, labels: saved.labels };
}
