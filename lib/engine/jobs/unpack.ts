import { rm, writeFile } from "node:fs/promises";
import { fileSource } from "#lib/ingest/formats/source.ts";
import type { SourceFile } from "#lib/ingest/read-candles.ts";
import { unpackProject } from "#lib/store/project-file.ts";
import { jobFile, type JobContext } from "./context.ts";

export async function run({ path, name }: SourceFile, { jobId }: JobContext): Promise<{ id: string }> {
  const copy = jobFile(jobId);
  await writeFile(copy, (await fileSource(path, name)).bytes());
  const id = await unpackProject(copy, name, jobId);
  await rm(copy);
  return { id };
}
