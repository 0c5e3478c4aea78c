import { copyFile, rm } from "node:fs/promises";
import { extname } from "node:path";
import { SaveModelRequest } from "#lib/schemas/export.ts";
import { parseInput } from "#lib/schemas/parse.ts";
import { getJobFile } from "#lib/services/jobs.ts";
import { findProject } from "#lib/services/projects.ts";
import { startSavingModel } from "#lib/services/saved-models.ts";

export async function saveModelCommand(
  idOrName: string,
  { out, format = extname(out).toLowerCase() === ".c" ? "c" : "json" }: { out: string; format?: string },
): Promise<void> {
  const request = parseInput(SaveModelRequest, { format: format.toLowerCase() });
  const job = await startSavingModel((await findProject(idOrName)).id, request);
  const { labels } = await job.result;
  const { path } = await getJobFile(job.id);
  await copyFile(path, out).finally(() => rm(path));
  console.log(`Wrote a model of ${labels} labels to ${out}`);
}
