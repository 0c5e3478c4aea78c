import { copyFile, rm } from "node:fs/promises";
import { ExportRequest } from "#lib/schemas/export.ts";
import { parseInput } from "#lib/schemas/parse.ts";
import { exportTable } from "#lib/services/exports.ts";
import { findProject } from "#lib/services/projects.ts";
import { withProgress } from "./progress-line.ts";

export async function exportCommand(idOrName: string, options: { out: string }): Promise<void> {
  const request = parseInput(ExportRequest, options);
  const { id } = await findProject(idOrName);
  const { path, rows } = await withProgress("Exporting", (onProgress) =>
    exportTable(id, request, onProgress),
  );
  await copyFile(path, options.out).finally(() => rm(path));
  console.log(`Wrote ${rows} rows to ${options.out}`);
}
