/** `npm run migrate:postgres NAME` writes the migration that takes PostgreSQL from those before NAME to the schema. */
import { execSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { assets } from "#lib/paths.ts";
import { listMigrations } from "#lib/store/migrations.ts";
import { openClient } from "#lib/store/postgres/driver.ts";
import { TestPostgres } from "#lib/testing/postgres.ts";
import { derivePostgresSchema } from "./clients.ts";

const name = process.argv[2] ?? "";
if (!/^\d{4}_\w+$/.test(name)) throw new Error("Name the migration, as in 0002_comments.");
const folder = assets.postgresMigrations.source;
const file = path.join(folder, name, "migration.sql");
mkdirSync(path.dirname(file), { recursive: true });

await using postgres = await new TestPostgres().start();
await using client = await openClient(postgres.url);
for (const earlier of listMigrations(folder).filter((each) => each < file)) {
  await client.query(readFileSync(earlier, "utf8"));
}
const sql = execSync(
  `npx prisma migrate diff --config prisma/postgres.config.ts --from-config-datasource --to-schema ${derivePostgresSchema()} --script`,
  { env: { ...process.env, SCRATCH_DATABASE_URL: postgres.url }, encoding: "utf8" },
);
writeFileSync(
  file,
  sql
    // Text must sort and compare by its bytes, as in SQLite, whatever the database's language.
    .replaceAll(/(?<=" +|DATA TYPE )TEXT\b/g, '$& COLLATE "C"')
    // So that whole tables can be copied in any order.
    .replaceAll(/(FOREIGN KEY .*);/g, "$1 DEFERRABLE;")
    .trim() + "\n",
);
