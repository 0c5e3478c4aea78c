import { readdir, rm, stat } from "node:fs/promises";
import path from "node:path";
import { isUserError, messageOf, UserError } from "#lib/errors.ts";
import { DAY, WEEK } from "#lib/market/time.ts";
import { assetPath, scratchFolder } from "#lib/paths.ts";
import { singleton } from "#lib/singleton.ts";
import { deleteEndedJobs, insertJob, listRunningJobs, updateJob } from "#lib/store/jobs.ts";
import { discardStaged } from "#lib/store/series-chunks.ts";
import { Thread, type OnProgress } from "../threads.ts";
import { jobFile } from "./context.ts";
import type { JobInput, JobKind, JobResult } from "./registry.ts";

const PROGRESS_EVERY_MS = 150;

export interface StartedJob<Result> {
  id: string;
  /** Settles once the job's row says how it ended. Nobody has to wait for it. */
  result: Promise<Result>;
}

const cancellers = singleton("jobs", () => new Map<string, () => Promise<unknown>>());

/** Runs a job on a thread of its own. */
export async function startJob<Kind extends JobKind>(
  kind: Kind,
  input: JobInput<Kind>,
  onProgress?: OnProgress,
): Promise<StartedJob<JobResult<Kind>>> {
  const id = crypto.randomUUID();
  await deleteEndedJobs(Date.now() - WEEK);
  await insertJob(id, kind);
  const thread = new Thread(assetPath("jobThread"), id);
  const cancelled = Promise.withResolvers<never>();
  let reportedAt = 0;
  const running = thread.call(kind, input, (progress) => {
    if (Date.now() - reportedAt < PROGRESS_EVERY_MS) return;
    reportedAt = Date.now();
    onProgress?.(progress);
    updateJob(id, { progress }).catch(console.error);
  });
  const outcome = Promise.race([cancelled.promise, running]).finally(() => thread.stop());
  const result = record(id, outcome) as Promise<JobResult<Kind>>;
  const ended = Promise.allSettled([result]).finally(() => cancellers.delete(id));
  cancellers.set(id, () => {
    cancelled.reject(new UserError("cancelled", "Cancelled."));
    return ended;
  });
  return { id, result };
}

export async function cancelJob(id: string): Promise<void> {
  await cancellers.get(id)?.();
}

async function record(id: string, outcome: Promise<unknown>): Promise<unknown> {
  try {
    const result = await outcome;
    await updateJob(id, { state: "done", progress: 1, result });
    return result;
  } catch (error) {
    await abandon(id, error);
    throw error;
  }
}

async function abandon(id: string, error: unknown): Promise<void> {
  await discardStaged(id);
  await rm(jobFile(id), { force: true });
  const code = isUserError(error) ? error.code : "internal";
  const state = code === "cancelled" ? "cancelled" : "failed";
  await updateJob(id, { state, error: { code, message: messageOf(error) } });
}

/** Clears up after processes that were killed. Call it before this one starts any job. */
export async function recoverJobs(): Promise<void> {
  for (const { id, pid } of await listRunningJobs()) {
    if (pid !== process.pid && isRunning(pid)) continue;
    await abandon(
      id,
      new UserError("unavailable", "Candlemark stopped before this finished. Start it again."),
    );
  }
  for (const name of await readdir(scratchFolder())) {
    const file = path.join(scratchFolder(), name);
    if ((await stat(file)).mtimeMs < Date.now() - DAY) await rm(file, { force: true, recursive: true });
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
