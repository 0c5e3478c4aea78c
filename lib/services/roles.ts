/** What a long-lived process does besides answering requests. The workers' code loads only on PostgreSQL. */
import { recoverJobs, sweepScratch } from "#lib/engine/jobs/recovery.ts";
import { UserError } from "#lib/errors.ts";
import { HOUR } from "#lib/market/time.ts";
import { databaseUrl, scratchFolder } from "#lib/paths.ts";
import { repeat } from "#lib/repeat.ts";
import { lockFolder } from "#lib/store/folder-lock.ts";
import { startFollowing } from "./following.ts";
import { checkHealth } from "./health.ts";

export async function becomeServer(): Promise<void> {
  const url = databaseUrl();
  if (!url) lockFolder("Use that one, or name another folder with --data. Several servers need PostgreSQL.");
  await openStore();
  if (url) {
    await (await import("#lib/engine/workers/workers.ts")).joinWorkers(url, "server");
  } else {
    await recoverJobs();
    startFollowing();
  }
}

/** Returns what makes it take no more work. */
export async function becomeWorker(mostJobs: number): Promise<() => Promise<void>> {
  const url = databaseUrl();
  if (!url) {
    throw new UserError(
      "invalid",
      "A worker needs PostgreSQL: name it with --database. On SQLite, the server does this work itself.",
    );
  }
  await openStore();
  const worker = await (await import("#lib/engine/workers/worker.ts")).startWorker(url, mostJobs);
  startFollowing(worker.hasChores);
  return worker.retire;
}

async function openStore(): Promise<void> {
  await checkHealth();
  // A folder that cannot be written is refused now, and not at the first upload.
  scratchFolder();
  repeat("sweeping", HOUR, sweepScratch);
}
