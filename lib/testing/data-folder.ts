import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { inject } from "vitest";
import { createDatabase } from "./postgres.ts";

const postgres = inject("postgres");

export const onPostgres = postgres !== undefined;

/** Points the store at an empty folder and database. Returns what removes the folder, as `beforeEach` expects. */
export function useEmptyDataFolder(): () => void {
  const folder = mkdtempSync(path.join(tmpdir(), "candlemark-"));
  process.env.CANDLEMARK_DATA = folder;
  process.env.CANDLEMARK_DATABASE_URL = postgres ? createDatabase(postgres) : "";
  // A project's thread may still be writing there.
  return () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
