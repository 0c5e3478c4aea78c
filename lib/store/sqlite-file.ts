import { existsSync, renameSync, rmSync } from "node:fs";
import path from "node:path";
import Sqlite from "better-sqlite3";
import { messageOf, UserError } from "#lib/errors.ts";
import { toIso } from "#lib/market/time.ts";

/** The `application_id` of a file that holds one project: "CMPJ". A whole database has none. */
export const PROJECT_FILE = 0x43_4d_50_4a;

export function openSqlite(file: string, options?: Sqlite.Options): Sqlite.Database & Disposable {
  const sqlite = new Sqlite(file, options);
  return Object.assign(sqlite, { [Symbol.dispose]: () => void sqlite.close() });
}

/** Keeps every other connection out until it closes. Undefined if one is open, since each holds a shared lock. */
export function lockFile(file: string): Disposable | undefined {
  const sqlite = openSqlite(file, { timeout: 0 });
  try {
    return sqlite.exec("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT");
  } catch (error) {
    sqlite.close();
    if (error instanceof Sqlite.SqliteError && error.code === "SQLITE_BUSY") return undefined;
    throw error;
  }
}

/** A file to write, which then becomes `target`, whole or not at all. */
export function partialOf(target: string): Disposable & { path: string; finish: () => void } {
  const partial = `${target}.${crypto.randomUUID()}.partial`;
  return {
    path: partial,
    finish: () => renameSync(partial, target),
    [Symbol.dispose]: () => rmSync(partial, { force: true }),
  };
}

/** A consistent copy, even while others write. */
export function copyDatabase(sqlite: Sqlite.Database, target: string): void {
  using partial = partialOf(target);
  try {
    sqlite.prepare("VACUUM INTO ?").run(partial.path);
    partial.finish();
  } catch (error) {
    if (error instanceof Sqlite.SqliteError && /CORRUPT|NOTADB/.test(error.code)) throw error;
    throw new UserError(
      "unavailable",
      `Cannot write ${target} (${messageOf(error)}). Check the folder and the free space.`,
    );
  }
}

/** Where a database is kept before something is done to it. */
export function keepsakePath(database: string, occasion: string): string {
  const stamp = toIso(Date.now()).replaceAll(":", "-");
  return path.join(path.dirname(database), `before-${occasion}-${stamp}.db`);
}

/** Refuses whatever is not an intact file of that kind. `name` is for messages. */
export function checkFile(file: string, name: string, wanted: "backup" | "project file"): void {
  if (!existsSync(file)) throw new UserError("not-found", `There is no file at ${name}.`);
  const kind = kindOf(file);
  if (kind === wanted) return;
  const advice = {
    backup: "It is a backup of a whole data folder: use `candlemark restore`.",
    "project file": "It holds one project: use `candlemark unpack`, or open it on the Projects page.",
    other: "It is damaged, incomplete or another program's. Copy it again.",
  };
  throw new UserError("unreadable", `${name} is not a Candlemark ${wanted}. ${advice[kind]}`);
}

function kindOf(file: string): "backup" | "project file" | "other" {
  try {
    using sqlite = openSqlite(file, { fileMustExist: true });
    sqlite.prepare("SELECT position FROM LabelEntry LIMIT 1").get();
    if (sqlite.pragma("quick_check", { simple: true }) !== "ok") return "other";
    return sqlite.pragma("application_id", { simple: true }) === PROJECT_FILE ? "project file" : "backup";
  } catch {
    return "other";
  }
}
