import { existsSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { goneError } from "#lib/engine/jobs/context.ts";
import { current } from "#lib/engine/workers/current.ts";
import { checkBytes } from "#lib/ingest/limits.ts";
import type { SourceFile } from "#lib/ingest/read-candles.ts";
import { scratchFolder } from "#lib/paths.ts";
import { parseInput } from "#lib/schemas/parse.ts";
import { Upload } from "#lib/schemas/import.ts";

function nameOf(id: string): string {
  return `upload-${parseInput(Upload.shape.id, id)}`;
}

function uploadPath(id: string): string {
  return path.join(scratchFolder(), nameOf(id));
}

/** Streams a request's body to disk. */
export async function saveUpload({ body, headers }: Request, name: string): Promise<Upload> {
  checkBytes(name, Number(headers.get("content-length")));
  async function* withinLimit(): AsyncGenerator<Uint8Array> {
    let size = 0;
    for await (const piece of body ?? []) {
      checkBytes(name, (size += piece.length));
      yield piece;
    }
  }
  const id = crypto.randomUUID();
  try {
    await writeFile(uploadPath(id), withinLimit());
    if (current.workers) {
      // Another server may get the next request, and a worker will read the file.
      await current.workers.files.put(nameOf(id), uploadPath(id));
      await rm(uploadPath(id));
    }
  } catch (error) {
    await discardUpload(id);
    throw error;
  }
  return { id, name };
}

/** For a job to read. */
export function uploadedFile({ id, name }: Upload): SourceFile {
  const file = uploadPath(id);
  if (!current.workers && !existsSync(file)) throw goneError(name);
  return { path: file, name };
}

export async function discardUpload(id: string): Promise<void> {
  await rm(uploadPath(id), { force: true });
  await current.workers?.files.delete(nameOf(id));
}

/** Holds a request's body as a file for as long as `work` takes. */
export async function withBody<T>(
  request: Request,
  name: string,
  work: (file: SourceFile) => Promise<T>,
): Promise<T> {
  const upload = await saveUpload(request, name);
  try {
    return await work(uploadedFile(upload));
  } finally {
    await discardUpload(upload.id);
  }
}
