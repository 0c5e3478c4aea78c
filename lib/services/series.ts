import { rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { startJob } from "#lib/engine/jobs/runner.ts";
import { scratchFolder } from "#lib/paths.ts";
import type { Series } from "#lib/schemas/series.ts";

export { listSeries } from "#lib/store/series.ts";

export async function importFile(file: string, symbol: string | undefined): Promise<Series> {
  return (await startJob("import", { files: [{ path: file, name: path.basename(file) }], symbol })).result;
}

export async function importUpload(
  bytes: ReadableStream<Uint8Array>,
  symbol: string | undefined,
): Promise<Series> {
  const file = path.join(scratchFolder(), crypto.randomUUID());
  try {
    await writeFile(file, bytes);
    return await importFile(file, symbol);
  } finally {
    await rm(file, { force: true });
  }
}
