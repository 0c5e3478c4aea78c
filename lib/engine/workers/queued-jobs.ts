/** Both ends of a job that one process starts and a worker runs. Its files travel through the database. */
import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import path from "node:path";
import type { SourceFile } from "#lib/ingest/read-candles.ts";
import { scratchFolder } from "#lib/paths.ts";
import { claimJob, insertJob, WAITING } from "#lib/store/jobs.ts";
import type { SharedFiles } from "#lib/store/postgres/shared-files.ts";
import { goneError, jobFile } from "../jobs/context.ts";
import { abandon, endOf } from "../jobs/ending.ts";
import type { JobKind } from "../jobs/registry.ts";
import { runJob, type StartedJob } from "../jobs/runner.ts";
import { errorOf } from "../threads.ts";
import type { Workers } from "./workers.ts";

export interface QueuedJob {
  id: string;
  kind: JobKind;
  /** The `path` of each file in it is its name among the shared files. */
  input: unknown;
}

function filesIn(input: unknown): SourceFile[] {
  if (typeof input !== "object" || input === null) return [];
  const isFile = Object.keys(input).toSorted().join() === "name,path";
  return isFile ? [input as SourceFile] : Object.values(input).flatMap(filesIn);
}

export async function queueJob(
  kind: JobKind,
  original: unknown,
  { files, queues }: Workers,
): Promise<StartedJob<unknown>> {
  const id = crypto.randomUUID();
  const input = structuredClone(original);
  for (const file of filesIn(input)) {
    const isUpload = path.dirname(file.path) === scratchFolder();
    const name = isUpload ? path.basename(file.path) : crypto.randomUUID();
    if (!isUpload) await files.put(name, file.path);
    file.path = name;
  }
  await insertJob(id, kind, WAITING);
  await queues.send("jobs", id, { id, kind, input } satisfies QueuedJob).catch(async (error: unknown) => {
    await abandon(id, error);
    throw error;
  });
  const result = endOf(id).then((job) => (job.error ? Promise.reject(errorOf(job.error)) : job.result));
  result.catch(() => {});
  return { id, result };
}

export async function runQueuedJob({ id, kind, input }: QueuedJob, files: SharedFiles): Promise<void> {
  if (!(await claimJob(id))) return;
  const copies: string[] = [];
  const result = runJob(id, kind, async (call) => {
    for (const file of filesIn(input)) {
      const copy = jobFile(crypto.randomUUID());
      copies.push(copy);
      if (!(await files.get(file.path, copy))) throw goneError(file.name);
      file.path = copy;
    }
    const value = await call(input);
    if (existsSync(jobFile(id))) await files.put(id, jobFile(id));
    return value;
  });
  // Its row says how it ended.
  await Promise.allSettled([result]);
  for (const file of [...copies, jobFile(id)]) await rm(file, { force: true });
}
