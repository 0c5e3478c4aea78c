import { setImmediate as yieldToOthers } from "node:timers/promises";
import { read, write } from "./database.ts";

/** Deletes what jobs wrote and nothing shows, except what other running jobs have staged. */
export async function discardStaged(jobId = ""): Promise<void> {
  const select = { id: true, stagedBy: true } as const;
  const hidden = { stagedBy: { not: null } };
  const isAbandoned = async ({ stagedBy }: { stagedBy: string | null }): Promise<boolean> =>
    stagedBy === jobId || (await read().job.count({ where: { id: stagedBy ?? "", state: "running" } })) === 0;
  // Each deletion checks again, so that a job which ends in between loses nothing.
  for (const project of await read().project.findMany({ where: hidden, select })) {
    if (await isAbandoned(project)) await write((db) => db.project.deleteMany({ where: project }));
  }
  for (const series of await read().series.findMany({ where: hidden, select })) {
    if (await isAbandoned(series)) await write((db) => db.series.deleteMany({ where: series }));
  }
  for (const chunk of await read().chunk.findMany({ where: { place: null }, select })) {
    if (await isAbandoned(chunk))
      await write((db) => db.chunk.deleteMany({ where: { ...chunk, place: null } }));
    await yieldToOthers();
  }
}
