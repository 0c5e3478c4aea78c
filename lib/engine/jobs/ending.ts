import { rm } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { isUserError, UserError } from "#lib/errors.ts";
import { SECOND } from "#lib/market/time.ts";
import type { Job } from "#lib/schemas/job.ts";
import { getJob, updateJob } from "#lib/store/jobs.ts";
import { discardStaged } from "#lib/store/staged.ts";
import { failureOf } from "../threads.ts";
import { jobFile } from "./context.ts";

export const cancellation = (): UserError => new UserError("cancelled", "Cancelled.");

export const interruption = (): UserError =>
  new UserError("unavailable", "Candlemark stopped before this finished. Start it again.");

/** Removes what a job had written, and records why. */
export async function abandon(id: string, error: unknown): Promise<void> {
  await rm(jobFile(id), { force: true });
  await discardStaged(id);
  const { code, message } = failureOf(error);
  await updateJob(id, { state: code === "cancelled" ? "cancelled" : "failed", error: { code, message } });
}

/** Waits for a job that another process runs, through any outage of the database. */
export async function endOf(id: string): Promise<Job> {
  for (let pause = 20; ; pause = Math.min(1.2 * pause, SECOND / 2)) {
    await sleep(pause);
    const job = await getJob(id).catch((error: unknown) => {
      if (isUserError(error) && error.code === "not-found") throw error;
    });
    if (job && job.state !== "running") return job;
  }
}
