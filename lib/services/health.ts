import { listRunningJobs } from "#lib/store/jobs.ts";

/** Ready means that the database opens and answers a query. */
export async function checkHealth(): Promise<{ ready: true }> {
  await listRunningJobs();
  return { ready: true };
}
