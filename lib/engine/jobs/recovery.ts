import { readdir, rm, stat } from "node:fs/promises";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DAY } from "#lib/market/time.ts";
import { scratchFolder } from "#lib/paths.ts";
import { listRunningJobs, WAITING } from "#lib/store/jobs.ts";
import { isAlive, ownPid } from "#lib/store/processes.ts";
import { abandon, interruption } from "./ending.ts";
import { isRunningHere } from "./runner.ts";

/** In a container, the process that was killed may have had this one's pid. */
async function isInHand(id: string, pid: number): Promise<boolean> {
  return pid === (await ownPid()) ? isRunningHere(id) : isAlive(pid);
}

async function listOrphans(): Promise<string[]> {
  const orphans: string[] = [];
  for (const { id, pid, createdAt } of await listRunningJobs()) {
    if (pid === WAITING ? createdAt < Date.now() - DAY : !(await isInHand(id, pid))) orphans.push(id);
  }
  return orphans;
}

/** Fails the jobs of processes that have been gone for `grace` milliseconds. */
export async function recoverJobs(grace = 0): Promise<void> {
  const suspects = await listOrphans();
  if (suspects.length === 0) return;
  await sleep(grace);
  for (const id of await listOrphans()) if (suspects.includes(id)) await abandon(id, interruption());
}

export async function sweepScratch(): Promise<void> {
  for (const name of await readdir(scratchFolder())) {
    const file = path.join(scratchFolder(), name);
    const changedAt = (await stat(file, { throwIfNoEntry: false }))?.mtimeMs ?? 0;
    if (changedAt < Date.now() - DAY) await rm(file, { force: true, recursive: true });
  }
}
