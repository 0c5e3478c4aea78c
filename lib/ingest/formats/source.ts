import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { pipeline, Readable, type Transform } from "node:stream";
import { DecodeStream } from "encoding-sniffer";
import { UserError } from "#lib/errors.ts";
import { checkBytes, limits } from "../limits.ts";
import type { OnProgress, Table } from "../table/table.ts";

/** Bytes that can be streamed from the start again and again: a file, or a member of an archive. */
export interface Source {
  name: string;
  /** Exact for a file and a zip member; the packed size for a gzip stream. */
  size: number;
  /** Set when the bytes are a file of their own, which allows random access. */
  path?: string;
  bytes(onProgress?: OnProgress): AsyncIterable<Uint8Array>;
}

/** The start of a source, by which its format is known. */
export interface Opening {
  /** The first bytes, one character each. */
  magic: string;
  text: string;
}

export interface Format {
  name: string;
  matches(opening: Opening, source: Source): boolean | Promise<boolean>;
  /** A container calls `open` on what it holds. */
  tables(source: Source, opening: Opening, open: (inner: Source) => Promise<Table[]>): Promise<Table[]>;
}

export async function fileSource(path: string, name: string): Promise<Source> {
  const info = await stat(path).catch(() => undefined);
  if (!info) throw new UserError("not-found", `There is no file at ${path}.`);
  if (!info.isFile()) throw new UserError("unreadable", `${name} is not a file. Name the files themselves.`);
  return {
    name,
    path,
    size: info.size,
    bytes: (onProgress) => counted(createReadStream(path, { highWaterMark: 2 ** 17 }), info.size, onProgress),
  };
}

export async function* counted(
  chunks: AsyncIterable<Uint8Array>,
  size: number,
  onProgress?: OnProgress,
): AsyncGenerator<Uint8Array> {
  let read = 0;
  for await (const chunk of chunks) {
    read += chunk.length;
    onProgress?.(read / size);
    yield chunk;
  }
}

/** A failure on either side surfaces where the result is read. */
export function through(chunks: AsyncIterable<Uint8Array>, transform: Transform): Transform {
  return pipeline(Readable.from(chunks, { objectMode: false }), transform, () => {});
}

export function textOf(source: Source, onProgress?: OnProgress): AsyncIterable<string> {
  return through(source.bytes(onProgress), new DecodeStream({ defaultEncoding: "utf-8" }));
}

export async function wholeOf(source: Source): Promise<Buffer<ArrayBuffer>> {
  checkBytes(source.name, source.size, limits.wholeBytes);
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of source.bytes()) {
    checkBytes(source.name, (size += chunk.length), limits.wholeBytes);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export async function openingOf(source: Source): Promise<Opening> {
  const opening = { magic: "", text: "" };
  for await (const chunk of source.bytes()) {
    opening.magic = Buffer.from(chunk.subarray(0, 16)).toString("latin1");
    break;
  }
  for await (const text of textOf(source)) {
    if ((opening.text += text).length > 2 ** 16) break;
  }
  return opening;
}

export function checkLineLength(name: string, length: number): void {
  if (length > limits.lineLength) {
    throw new UserError(
      "too-large",
      `${name} has a line of over a million characters, so it is not a table.`,
    );
  }
}
