import { writeFile } from "node:fs/promises";
import { jobFile } from "#lib/engine/jobs/context.ts";
import { startJob, type StartedJob } from "#lib/engine/jobs/runner.ts";
import type { OnProgress } from "#lib/engine/threads.ts";
import { UserError } from "#lib/errors.ts";
import type { NewSnapshot, Snapshot } from "#lib/schemas/export.ts";
import { getProject } from "#lib/store/projects.ts";
import * as store from "#lib/store/snapshots.ts";
import type { Download } from "./jobs.ts";

export async function listSnapshots(projectId: string): Promise<Snapshot[]> {
  await getProject(projectId);
  return store.listSnapshots(projectId);
}

export async function startSnapshot(
  projectId: string,
  request: NewSnapshot,
  onProgress?: OnProgress,
): Promise<StartedJob<{ id: string }>> {
  await getProject(projectId);
  return startJob("snapshot", { projectId, request }, onProgress);
}

async function findSnapshot(projectId: string, idOrName: string): Promise<Snapshot> {
  const all = await listSnapshots(projectId);
  const found = all.find(({ id, name }) => id === idOrName || name === idOrName);
  if (found) return found;
  const choices = all.map(({ name }) => `"${name}"`).join(", ");
  throw new UserError(
    "not-found",
    `This project has no snapshot "${idOrName}".${choices && ` It has ${choices}.`}`,
  );
}

/** The file is the caller's to move or delete. */
export async function snapshotFile(projectId: string, idOrName: string): Promise<Download> {
  const snapshot = await findSnapshot(projectId, idOrName);
  const path = jobFile(crypto.randomUUID());
  await writeFile(path, store.readSnapshot(snapshot));
  return { path, fileName: `${snapshot.name}.zip`, mediaType: "application/zip" };
}

export async function deleteSnapshot(projectId: string, idOrName: string): Promise<void> {
  await store.deleteSnapshot(projectId, (await findSnapshot(projectId, idOrName)).id);
}
