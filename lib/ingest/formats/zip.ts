import { crc32 } from "node:zlib";
import { fromBufferPromise, openPromise, type Entry, type ZipFile } from "yauzl";
import { isUserError, UserError } from "#lib/errors.ts";
import { checkCount, checkExpansion } from "../limits.ts";
import type { Table } from "../table/table.ts";
import { counted, wholeOf, type Format, type Source } from "./source.ts";

/** Folders, and what macOS and download sites add beside the data. */
const clutter = /\/$|(^|\/)(__MACOSX\/|\.[^/]*$)|\.checksum$/i;

export function isZip(magic: string): boolean {
  return magic.startsWith("PK\x03\x04") || magic.startsWith("PK\x05\x06");
}

/** The files in a zip archive by their paths, in natural order. */
export async function zipMembers(source: Source): Promise<Map<string, Source>> {
  const content = source.path ?? (await wholeOf(source));
  const options = { autoClose: false };
  const openArchive = () =>
    typeof content === "string" ? openPromise(content, options) : fromBufferPromise(content, options);
  const archive = await openArchive();
  try {
    checkCount(source.name, archive.entryCount, "files");
    const entries = await Array.fromAsync(archive.eachEntry());
    const unpacked = entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
    checkExpansion(source.name, archive.fileSize, unpacked);
    if (entries.some((entry) => entry.isEncrypted())) {
      throw new UserError("unreadable", `${source.name} has a password. Unpack it first.`);
    }
    const { compare } = new Intl.Collator("en", { numeric: true });
    return new Map(
      entries
        .filter((entry) => !clutter.test(entry.fileName))
        .sort((a, b) => compare(a.fileName, b.fileName))
        .map((entry) => [entry.fileName, member(`${source.name}/${entry.fileName}`, entry, openArchive)]),
    );
  } finally {
    archive.close();
  }
}

function member(name: string, entry: Entry, openArchive: () => Promise<ZipFile>): Source {
  return {
    name,
    size: entry.uncompressedSize,
    async *bytes(onProgress) {
      const archive = await openArchive();
      try {
        let checksum = 0;
        const stream = await archive.openReadStreamPromise(entry);
        for await (const chunk of counted(stream, entry.uncompressedSize, onProgress)) {
          checksum = crc32(chunk, checksum);
          yield chunk;
        }
        if (checksum !== entry.crc32) throw new Error("its checksum is wrong");
      } finally {
        archive.close();
      }
    },
  };
}

export const zip: Format = {
  name: "zip archive",
  matches: ({ magic }) => isZip(magic),
  async tables(source, _, open) {
    const members = await zipMembers(source);
    if (members.size === 0) throw new UserError("unreadable", `${source.name} is an archive with no files.`);
    const tables: Table[] = [];
    for (const inner of members.values()) {
      tables.push(...(await open(inner).catch((error: unknown) => [unreadable(inner, error)])));
      checkCount(source.name, tables.length, "files");
    }
    return tables.map((table) => ({ ...table, bundled: true }));
  },
};

/** Puts off the failure, so that a PDF beside the data is skipped like any member without a table. */
function unreadable({ name }: Source, error: unknown): Table {
  if (!isUserError(error) || error.code !== "unreadable") throw error;
  return {
    name,
    weight: 0,
    rows() {
      throw error;
    },
  };
}
