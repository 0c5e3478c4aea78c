import { setTimeout as sleep } from "node:timers/promises";
import type { UserError } from "#lib/errors.ts";
import { log, logFailure } from "#lib/log.ts";
import { SECOND } from "#lib/market/time.ts";
import { singleton } from "#lib/singleton.ts";
import { askToCancel, claimJob, insertJob, isWanted, updateJob } from "#lib/store/jobs.ts";
import { ownPid } from "#lib/store/processes.ts";
import type { OnProgress } from "../threads.ts";
import { current } from "../workers/current.ts";
import { abandon, cancellation, endOf, interruption } from "./ending.ts";
import type { JobInput, JobKind, JobResult } from "./registry.ts";
import { takeJobThread } from "./spare-thread.ts";

const PROGRESS_EVERY_MS = 150;
const CHECK_EVERY_MS = 500;

export interface StartedJob<Result> {
  id: string;
  /** Settles once the job's row says how it ended. Nobody has to wait for it. */
  result: Promise<Result>;
}

interface RunningJob {
  stop: (reason: UserError) => void;
  ended: Promise<unknown>;
}

const running = singleton("jobs", () => new Map<string, RunningJob>());

/** Runs a job on a thread of its own: here, or in a worker where there are workers. */
export async function startJob<Kind extends JobKind>(
  kind: Kind,
  input: JobInput<Kind>,
  onProgress?: OnProgress,
): Promise<StartedJob<JobResult<Kind>>> {
  type Started = StartedJob<JobResult<Kind>>;
  if (current.workers) return (await current.workers.startJob(kind, input)) as Started;
  const id = crypto.randomUUID();
  await insertJob(id, kind, await ownPid());
  return { id, result: runJob(id, kind, (call) => call(input), onProgress) } as Started;
}

/** Runs a job whose row names this process. `work` makes the call to its thread. */
export function runJob(
  id: string,
  kind: JobKind,
  work: (call: (input: unknown) => Promise<unknown>) => Promise<unknown>,
  onProgress?: OnProgress,
): Promise<unknown> {
  const { thread, release } = takeJobThread();
  const { promise: stopped, reject: stop } = Promise.withResolvers<never>();
  let reportedAt = 0;
  const report = (progress: number): void => {
    if (Date.now() - reportedAt < PROGRESS_EVERY_MS) return;
    reportedAt = Date.now();
    onProgress?.(progress);
    updateJob(id, { progress }).catch(logFailure("progress not stored"));
  };
  const stopIfUnwanted = async (): Promise<void> => {
    if (!(await isWanted(id))) stop(cancellation());
  };
  const checks = setInterval(() => void stopIfUnwanted().catch(() => {}), CHECK_EVERY_MS);
  const finish = async (): Promise<unknown> => {
    let succeeded = false;
    try {
      const value = await Promise.race([
        stopped,
        work((input) => thread.call(kind, { input, jobId: id }, report)),
      ]);
      succeeded = true;
      return value;
    } finally {
      clearInterval(checks);
      await release(succeeded);
    }
  };
  const result = record(id, kind, finish());
  running.set(id, { stop, ended: Promise.allSettled([result]).finally(() => running.delete(id)) });
  return result;
}

export function isRunningHere(id: string): boolean {
  return running.has(id);
}

/** Resolves once the job has ended, whichever process runs it. */
export async function cancelJob(id: string): Promise<void> {
  const job = running.get(id);
  if (job) {
    job.stop(cancellation());
    await job.ended;
  } else if (await claimJob(id)) {
    await abandon(id, cancellation());
  } else if (await askToCancel(id)) {
    await Promise.race([endOf(id), sleep(10 * CHECK_EVERY_MS)]);
  }
}

/** Gives this process's jobs until `deadline` resolves, and then fails them. */
export async function finishJobs(deadline: Promise<unknown>): Promise<void> {
  const allEnded = () => Promise.all(running.values().map(({ ended }) => ended));
  await Promise.race([allEnded(), deadline]);
  for (const job of running.values()) job.stop(interruption());
  await allEnded();
}

async function record(id: string, kind: JobKind, outcome: Promise<unknown>): Promise<unknown> {
  const startedAt = Date.now();
  try {
    const result = await outcome;
    await insist(() => updateJob(id, { state: "done", progress: 1, result }));
    log("info", "job done", { id, kind, ms: Date.now() - startedAt });
    return result;
  } catch (error) {
    log("info", "job failed", { id, kind, error });
    await insist(() => abandon(id, error));
    throw error;
  }
}

/** A full disk or an outage must not leave a job running for ever, so further tries follow in the background. */
function insist(write: () => Promise<void>): Promise<void> {
  return write().catch((error: unknown) => {
    logFailure("end of job not stored")(error);
    setTimeout(() => void insist(write), 2 * SECOND).unref();
  });
}
