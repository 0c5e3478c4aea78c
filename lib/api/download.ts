import { createReadStream } from "node:fs";
import { rm, stat } from "node:fs/promises";
import { Readable } from "node:stream";
import type { Download } from "#lib/services/jobs.ts";

/** Streams a scratch file as an attachment, and then deletes it. */
export async function download({ path, fileName, mediaType }: Download): Promise<Response> {
  const { size } = await stat(path);
  const stream = createReadStream(path, { highWaterMark: 2 ** 20 }).on(
    "close",
    () => void rm(path, { force: true }),
  );
  const safeName = fileName.replaceAll(/[^\p{L}\p{N}.]+/gu, "-");
  const asciiName = safeName.replaceAll(/[^\w.-]/g, "_");
  return new Response(Readable.toWeb(stream) as ReadableStream, {
    headers: {
      "Content-Type": mediaType,
      "Content-Length": String(size),
      "Content-Disposition": `attachment; filename="${asciiName}"; filename*=UTF-8''${encodeURIComponent(safeName)}`,
      "Cache-Control": "no-store",
    },
  });
}
