import { existsSync, mkdirSync, renameSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { UserError } from "#lib/errors.ts";
import { assetPath, databaseFile, dataFolder, scratchFolder } from "#lib/paths.ts";
import { migrate } from "./migrate.ts";
import { checkFile, copyDatabase, keepsakePath, openSqlite } from "./sqlite-file.ts";

/** A database, and what SQLite keeps beside it after a crash. */
const SUFFIXES = ["", "-wal", "-shm"];

export function backUp(target: string): void {
  const database = databaseFile();
  if (!existsSync(database)) {
    throw new UserError(
      "not-found",
      `${dataFolder()} holds no Candlemark data. Name the folder with --data.`,
    );
  }
  if (SUFFIXES.some((suffix) => isSameFile(target, database + suffix))) {
    throw new UserError("invalid", `${target} is the database itself. Choose another file.`);
  }
  using sqlite = openSqlite(database);
  copyDatabase(sqlite, target);
}

/** Returns where the data that it replaced is kept, if there was any. */
export function restore(backup: string): string | undefined {
  const database = databaseFile();
  checkFile(backup, backup, "backup");
  const folder = path.join(scratchFolder(), crypto.randomUUID());
  const staged = path.join(folder, "backup");
  mkdirSync(folder);
  try {
    stage(backup, staged);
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

/** Every open connection holds a shared lock. A database too damaged to lock is replaced all the same. */
function refuseIfOpen(database: string): void {
  try {
    using sqlite = openSqlite(database, { timeout: 0 });
    sqlite.exec("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT");
  } catch (error) {
    if (Error.isError(error) && "code" in error && error.code === "SQLITE_BUSY") {
      throw new UserError(
        "conflict",
        `Candlemark is running on ${dataFolder()}. Stop it, and restore again.`,
      );
    }
  }
}

function isSameFile(a: string, b: string): boolean {
  const [first, second] = [a, b].map((file) => statSync(file, { throwIfNoEntry: false, bigint: true }));
  return first !== undefined && first.ino === second?.ino && first.dev === second.dev;
}
