import { globSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import Sqlite from "better-sqlite3";
import { listMigrations, refuseNewer } from "./migrations.ts";
import { copyDatabase, keepsakePath } from "./sqlite-file.ts";

/** Brings a database, new or old, to the latest schema, after a backup. `user_version` counts the migrations applied. */
export function migrate(file: string, migrationsFolder: string, shownAs = file): void {
  const migrations = listMigrations(migrationsFolder);
  const sqlite = new Sqlite(file);
  const version = (): number => Number(sqlite.pragma("user_version", { simple: true }));
  try {
    refuseNewer(version(), migrations, shownAs);
    sqlite.pragma("journal_mode = WAL");
    if (version() === migrations.length) return;
    if (version() > 0) {
      // Left by an upgrade that was killed. It is as large as the database.
      const folder = path.dirname(file);
      for (const name of globSync("before-upgrade-*.partial*", { cwd: folder }))
        rmSync(path.join(folder, name));
      copyDatabase(sqlite, keepsakePath(file, "upgrade"));
    }
    // With foreign keys on, a migration that rebuilds a table would delete its children.
    sqlite.pragma("foreign_keys = OFF");
    const applyAll = sqlite.transaction(() => {
      for (const migration of migrations.slice(version())) sqlite.exec(readFileSync(migration, "utf8"));
      if (sqlite.prepare("PRAGMA foreign_key_check").get()) throw new Error("A migration broke a reference.");
      sqlite.pragma(`user_version = ${migrations.length}`);
    });
    applyAll.immediate();
  } finally {
    sqlite.close();
  }
}
