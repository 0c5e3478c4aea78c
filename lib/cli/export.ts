import { copyFile, rm } from "node:fs/promises";
import { ExportRequest, NewSnapshot } from "#lib/schemas/export.ts";
import { parseInput } from "#lib/schemas/parse.ts";
import { exportTable } from "#lib/services/exports.ts";
import type { Download } from "#lib/services/jobs.ts";
import { findProject } from "#lib/services/projects.ts";
import { snapshotFile, startSnapshot } from "#lib/services/snapshots.ts";
import { withProgress } from "./progress-line.ts";

export function deliver({ path }: Download, out: string): Promise<void> {
  return copyFile(path, out).finally(() => rm(path));
}

export async function exportCommand(
  idOrName: string,
  options: { out: string; snapshot?: string },
): Promise<void> {
  const request = parseInput(ExportRequest, options);
  const { id } = await findProject(idOrName);
  if (options.snapshot !== undefined) {
    await deliver(await snapshotFile(id, options.snapshot), options.out);
    return console.log(`Wrote the snapshot "${options.snapshot}" to ${options.out}, as a ZIP`);
  }
  const file = await withProgress("Exporting", (onProgress) => exportTable(id, request, onProgress));
  await deliver(file, options.out);
  console.log(`Wrote ${file.rows} rows to ${options.out}`);
}

export async function snapshotCommand(idOrName: string, name: string, options: object): Promise<void> {
  const request = parseInput(NewSnapshot, { ...options, name });
  const { id } = await findProject(idOrName);
  await withProgress("Freezing", async (onProgress) => (await startSnapshot(id, request, onProgress)).result);
  console.log(`Froze "${request.name}". Write it to a file with export --snapshot.`);
}
