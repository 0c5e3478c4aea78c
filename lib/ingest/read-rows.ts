import { readFile } from "node:fs/promises";
import { UserError } from "#lib/errors.ts";

/** The named columns of a plain CSV file. */
export async function readRows(path: string, names: readonly string[]): Promise<string[][]> {
  const [header, ...rows] = (await readFile(path, "utf8"))
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  const missing = names.find((name) => !header.includes(name));
  if (missing) throw new UserError("unreadable", `${path} has no ${missing} column.`);
  return rows.map((row) => names.map((name) => row[header.indexOf(name)]));
}
