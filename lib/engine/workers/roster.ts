/** Which workers there are, and which owns a project. Both are read from locks, which end with their holder. */
import { setTimeout as sleep } from "node:timers/promises";
import { crc32 } from "node:zlib";
import { UserError } from "#lib/errors.ts";
import { SECOND } from "#lib/market/time.ts";
import type { Address, Session } from "#lib/store/postgres/session.ts";

/** Long enough for a worker to restart. */
const PATIENCE = 10 * SECOND;

/** Two projects with one key share an owner, which does no harm. */
export function lockKeyOf(projectId: string): number {
  return crc32(projectId) >>> 1;
}

export async function waitForWorkers(session: Session, patience = PATIENCE): Promise<Address[]> {
  for (const deadline = Date.now() + patience; ; await sleep(100)) {
    const workers = await session.holders("worker");
    if (workers.length > 0) return workers.map(({ address }) => address);
    if (Date.now() >= deadline)
      throw new UserError("unavailable", "No worker is running. Start one with `candlemark worker`.");
  }
}

export async function ownerOf(session: Session, projectId: string): Promise<Address | undefined> {
  return (await session.holders("project")).find(({ key }) => key === lockKeyOf(projectId))?.address;
}

/** The one with the fewest projects. */
export async function idlestWorker(session: Session): Promise<Address> {
  const workers = await waitForWorkers(session);
  const owned = Map.groupBy(await session.holders("project"), ({ address }) => address);
  const load = (worker: Address): number => owned.get(worker)?.length ?? 0;
  return workers.reduce((a, b) => (load(b) < load(a) ? b : a));
}
