import { current } from "#lib/engine/workers/current.ts";
import { listRunningJobs } from "#lib/store/jobs.ts";

/** The database opens and answers a query, so labels can be saved. */
export async function checkHealth(): Promise<{ ready: true }> {
  await listRunningJobs();
  return { ready: true };
}

/** Rounds and jobs can run too. On SQLite the server is its own worker. */
export async function checkReadiness(): Promise<{ ready: true; workers: number }> {
  return { ...(await checkHealth()), workers: (await current.workers?.count()) ?? 1 };
}
