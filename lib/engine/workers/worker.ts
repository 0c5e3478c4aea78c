import { DAY, SECOND } from "#lib/market/time.ts";
import { repeat } from "#lib/repeat.ts";
import { recoverJobs } from "../jobs/recovery.ts";
import { Ownership, type Question } from "./ownership.ts";
import { runQueuedJob, type QueuedJob } from "./queued-jobs.ts";
import { joinWorkers } from "./workers.ts";

/** Far longer than a living process takes to connect again, so that a restart of the database fails no job. */
const MOST_ABSENCE = 5 * SECOND;

export interface Worker {
  /** Whether this is the one worker that does what must be done only once. */
  hasChores: () => boolean;
  /** Takes no more work, and hands its projects over. Jobs under way go on. */
  retire: () => Promise<void>;
}

export async function startWorker(url: string, mostJobs: number): Promise<Worker> {
  const workers = await joinWorkers(url, "worker");
  const { session, queues, files, messenger } = workers;
  const ownership = new Ownership(session);
  messenger.answer = (question: Question) => ownership.answer(question);

  let held = { worker: false, chores: false };
  let isRetired = false;
  session.on("lost", () => (held = { worker: false, chores: false }));
  const enlist = async (): Promise<void> => {
    if (isRetired) return;
    held.worker ||= await session.tryLock("worker", session.processKey);
    held.chores ||= await session.tryLock("chores");
  };
  await enlist();
  repeat("enlisting", SECOND / 2, enlist);
  repeat("clearing up", MOST_ABSENCE, async () => {
    await recoverJobs(MOST_ABSENCE);
    if (held.chores) await files.deleteOlderThan(Date.now() - DAY);
  });

  await queues.work("jobs", { localConcurrency: mostJobs }, (job: QueuedJob) => runQueuedJob(job, files));
  await queues.work("rounds", { batchSize: 100 }, (id: string) => void workers.runnerOf(id).learn());
  return {
    hasChores: () => held.chores && !isRetired,
    async retire() {
      isRetired = true;
      await queues.stopTaking();
      await session.unlock("worker", session.processKey);
      await ownership.close();
    },
  };
}
