import { execSync } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { beforeEach, expect, test } from "vitest";
import { databaseFile, dataFolder } from "#lib/paths.ts";
import { useEmptyDataFolder } from "#lib/testing/data-folder.ts";
import { migrate } from "./migrate.ts";
import { openSqlite } from "./sqlite-file.ts";

beforeEach(useEmptyDataFolder);

test("the migrations make the tables of the schema", () => {
  const diff = "prisma migrate diff --from-migrations prisma/migrations --to-schema prisma/schema.prisma";
  expect(execSync(`npx ${diff}`, { encoding: "utf8", stdio: "pipe" })).toContain("No difference detected");
});

test("a database is copied before a migration changes it", () => {
  const migrations = path.join(dataFolder(), "migrations");
  for (const [name, sql] of ["CREATE TABLE t (x); INSERT INTO t VALUES (7)", "DROP TABLE t"].entries()) {
    mkdirSync(path.join(migrations, String(name)), { recursive: true });
    writeFileSync(path.join(migrations, String(name), "migration.sql"), sql);
    migrate(databaseFile(), migrations);
  }
  const kept = readdirSync(dataFolder()).filter((name) => name.startsWith("before-upgrade"));
  expect(kept).toHaveLength(1);
  using copy = openSqlite(path.join(dataFolder(), kept[0]));
  expect(copy.prepare("SELECT x FROM t").get()).toEqual({ x: 7 });
});
