import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { rm } from "node:fs/promises";
import { Zip, ZipDeflate } from "fflate";
import type { NewSnapshot, Snapshot } from "#lib/schemas/export.ts";
import type { Dataset } from "#lib/tasks/dataset.ts";
import { tasks } from "#lib/tasks/registry.ts";
import { manifestOf, type PackedFile } from "./manifest.ts";
import { formats } from "./registry.ts";
import type { Helpers } from "./table.ts";
import { writeTable } from "./write-table.ts";

interface Packing extends Helpers {
  /** Where each table waits to be packed. */
  scratchFile: string;
  /** Takes the ZIP a piece at a time. */
  keep: (bytes: Uint8Array<ArrayBuffer>) => Promise<void>;
  onProgress: (share: number) => void;
}

/** Zips every table of a project, and the manifest that it returns. */
export async function packSnapshot(
  dataset: Dataset,
  request: NewSnapshot,
  quality: object,
  { scratchFile, keep, onProgress, ...helpers }: Packing,
): Promise<Snapshot["manifest"]> {
  const packed: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    if (bytes.length > 0) packed.push(bytes);
  });
  const add = async (name: string, pieces: AsyncIterable<Uint8Array> | Uint8Array[]): Promise<string> => {
    const [entry, hash] = [new ZipDeflate(name, { level: 1 }), createHash("sha256")];
    zip.add(entry);
    for await (const piece of pieces) {
      hash.update(piece);
      entry.push(piece);
      if (packed.length > 0) await keep(Buffer.concat(packed.splice(0)));
    }
    entry.push(new Uint8Array(), true);
    return hash.digest("hex");
  };
  const files: PackedFile[] = [];
  const tables = ["answers" as const, ...tasks[dataset.project.task].tables];
  for (const table of tables) {
    const name = `${table}.${formats[request.format].extension}`;
    const rows = await writeTable(
      scratchFile,
      dataset,
      { ...request, table },
      (share) => onProgress(table === tables.at(-1) ? 0.8 * share : 0),
      helpers,
    );
    files.push({
      name,
      rows,
      sha256: await add(name, createReadStream(scratchFile, { highWaterMark: 2 ** 21 })),
    });
    await rm(scratchFile);
  }
  const manifest = manifestOf(dataset, request, files, quality);
  await add("manifest.json", [Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`)]);
  zip.end();
  await keep(Buffer.concat(packed));
  return manifest;
}
