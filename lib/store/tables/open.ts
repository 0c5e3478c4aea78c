import { assetPath, databaseFile, databaseUrl } from "#lib/paths.ts";
import { read } from "../database.ts";
import { migrate } from "../migrate.ts";
import { sqliteTables } from "./sqlite-tables.ts";
import type { Tables } from "./tables.ts";

/** A SQLite file, made or brought up to date if need be. */
export function fileTables(file: string, shownAs = file): Tables {
  migrate(file, assetPath("migrations"), shownAs);
  return sqliteTables(file);
}

export async function storeTables(): Promise<Tables> {
  // Any query brings the database up to date.
  await read().job.count();
  const url = databaseUrl();
  return url ? (await import("../postgres/tables.ts")).postgresTables(url) : sqliteTables(databaseFile());
}
