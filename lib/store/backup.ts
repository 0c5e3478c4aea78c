import { existsSync, mkdirSync, renameSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { UserError } from "#lib/errors.ts";
import { assetPath, databaseFile, databaseUrl, dataFolder, scratchFolder } from "#lib/paths.ts";
import { lockFolder } from "./folder-lock.ts";
import { migrate } from "./migrate.ts";
import { checkFile, copyDatabase, keepsakePath, lockFile, openSqlite } from "./sqlite-file.ts";
import { loadFile, saveFile, type Tally } from "./transfer.ts";

/** A database, and what SQLite keeps beside it after a crash. */
const SUFFIXES = ["", "-wal", "-shm"];

function existingDatabase(): string {
  if (existsSync(databaseFile())) return databaseFile();
  throw new UserError("not-found", `${dataFolder()} holds no Candlemark data. Name the folder with --data.`);
}

/** One SQLite file, whichever the database. */
export async function backUp(target: string): Promise<void> {
  const database = databaseUrl() ? databaseFile() : existingDatabase();
  if (SUFFIXES.some((suffix) => isSameFile(target, database + suffix))) {
    throw new UserError("invalid", `${target} is the database itself. Choose another file.`);
  }
  if (databaseUrl()) return saveFile(target);
  using sqlite = openSqlite(database);
  copyDatabase(sqlite, target);
}

export async function moveToPostgres(): Promise<Tally> {
  if (!databaseUrl()) throw new UserError("invalid", "Name the PostgreSQL database with --database.");
  const database = existingDatabase();
  // A label that was saved meanwhile would stay behind.
  lockFolder("Stop it, and move again.");
  return loadFile(database);
}

/** Returns where the data that it replaced is kept, if there was any. */
export async function restore(backup: string): Promise<string | undefined> {
  const database = databaseFile();
  checkFile(backup, backup, "backup");
  const folder = path.join(scratchFolder(), crypto.randomUUID());
  const staged = path.join(folder, "backup");
  mkdirSync(folder);
  try {
    stage(backup, staged);
    if (databaseUrl()) return await loadFile(staged).then(() => undefined);
    const kept = existsSync(database) ? keepsakePath(database, "restore") : undefined;
    if (kept) refuseIfOpen(database);
    for (const suffix of SUFFIXES.filter((each) => existsSync(database + each))) {
      if (kept) renameSync(database + suffix, kept + suffix);
      else rmSync(database + suffix);
    }
    renameSync(staged, database);
    return kept;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function stage(backup: string, staged: string): void {
  using source = openSqlite(backup);
  copyDatabase(source, staged);
  migrate(staged, assetPath("migrations"), backup);
}

function refuseIfOpen(database: string): void {
  try {
    using lock = lockFile(database);
    if (lock) return;
  } catch {
    // A database too damaged to lock is replaced all the same.
    return;
  }
  throw new UserError("conflict", `Candlemark is running on ${dataFolder()}. Stop it, and restore again.`);
}

function isSameFile(a: string, b: string): boolean {
  const [first, second] = [a, b].map((file) => statSync(file, { throwIfNoEntry: false, bigint: true }));
  return first !== undefined && first.ino === second?.ino && first.dev === second.dev;
}
