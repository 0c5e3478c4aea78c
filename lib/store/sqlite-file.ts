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

/** A consistent copy, even while others write. It appears whole or not at all. */
export function copyDatabase(sqlite: Sqlite.Database, target: string): void {
  const partial = `${target}.${crypto.randomUUID()}.partial`;
  try {
    sqlite.prepare("VACUUM INTO ?").run(partial);
    renameSync(partial, target);
  } catch (error) {
    throw new UserError(
      "unavailable",
      `Cannot write ${target} (${messageOf(error)}). Check the folder and the free space.`,
    );
  } finally {
    rmSync(partial, { force: true });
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
