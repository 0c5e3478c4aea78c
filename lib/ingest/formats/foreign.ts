import { UserError } from "#lib/errors.ts";
import type { Format, Opening } from "./source.ts";

const signatures: Record<string, string> = {
  "%PDF": "a PDF",
  "\x89PNG": "an image",
  "\xff\xd8\xff": "an image",
  GIF8: "an image",
  "\xd0\xcf\x11\xe0": "an old or password-protected Office file",
  "\x89HDF": "an HDF5 file",
  "SQLite format": "an SQLite database",
  FEA1: "a Feather file of version 1",
  "7z\xbc\xaf": "a 7-Zip archive",
  "Rar!": "a RAR archive",
  BZh9: "a bzip2 archive",
  "\xfd7zXZ": "an xz archive",
};

function kindOf({ magic, text }: Opening): string | undefined {
  const known = Object.entries(signatures).find(([signature]) => magic.startsWith(signature));
  if (known) return known[1];
  if (/^\s*<(!doctype|html|\?xml|head|body|table)\b/i.test(text)) return "a web page or XML";
  if (text.startsWith("version https://git-lfs")) return "a Git LFS pointer to the real file";
  return text.slice(0, 1000).includes("\0") ? "binary data" : undefined;
}

/** Files that are dropped in by mistake, named so that the refusal makes sense. */
export const foreign: Format = {
  name: "file",
  matches: (opening) => kindOf(opening) !== undefined,
  tables({ name }, opening) {
    throw new UserError(
      "unreadable",
      `${name} is ${kindOf(opening)}, with no table that can be read. ` +
        "Export the data as CSV, JSON, Parquet, Feather or .xlsx.",
    );
  },
};
