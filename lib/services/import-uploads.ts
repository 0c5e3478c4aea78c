import { existsSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { UserError } from "#lib/errors.ts";
import { checkBytes } from "#lib/ingest/limits.ts";
import type { SourceFile } from "#lib/ingest/read-candles.ts";
import { scratchFolder } from "#lib/paths.ts";
import { parseInput } from "#lib/schemas/parse.ts";
import { Upload } from "#lib/schemas/import.ts";

function uploadPath(id: string): string {
  return path.join(scratchFolder(), `upload-${parseInput(Upload.shape.id, id)}`);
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
  } catch (error) {
    await discardUpload(id);
    throw error;
  }
  return { id, name };
}

export function uploadedFile({ id, name }: Upload): SourceFile {
  const file = uploadPath(id);
  if (!existsSync(file))
    throw new UserError("not-found", `${name} is no longer on the server. Choose it again.`);
  return { path: file, name };
}

export async function discardUpload(id: string): Promise<void> {
  await rm(uploadPath(id), { force: true });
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
