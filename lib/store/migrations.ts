import { readdirSync } from "node:fs";
import path from "node:path";
import { UserError } from "#lib/errors.ts";

/** The files of SQL, in order. A database's version is how many of them it has had. */
export function listMigrations(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => /^\d/.test(name))
    .toSorted()
    .map((name) => path.join(folder, name, "migration.sql"));
}

export function refuseNewer(version: number, migrations: readonly string[], shownAs: string): void {
  if (version <= migrations.length) return;
  throw new UserError("unavailable", `${shownAs} was written by a newer Candlemark. Upgrade to open it.`);
}
