import { readFileSync } from "node:fs";
import type { Client } from "pg";
import { assetPath } from "#lib/paths.ts";
import { listMigrations, refuseNewer } from "../migrations.ts";
import { locks } from "./locks.ts";

/** Brings a database, empty or old, to the latest schema. Processes that start together take turns. */
export async function migratePostgres(client: Client, shownAs: string): Promise<void> {
  const migrations = listMigrations(assetPath("postgresMigrations"));
  if ((await versionOf(client)) === migrations.length) return;
  await client.query(`BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock(${locks.write}, 0)`);
  await client.query("CREATE TABLE IF NOT EXISTS _migrations (version integer PRIMARY KEY)");
  const version = await versionOf(client);
  refuseNewer(version, migrations, shownAs);
  for (const migration of migrations.slice(version)) await client.query(readFileSync(migration, "utf8"));
  await client.query("INSERT INTO _migrations VALUES ($1) ON CONFLICT DO NOTHING", [migrations.length]);
  await client.query("COMMIT");
}

async function versionOf(client: Client): Promise<number> {
  const { rows } = await client.query("SELECT to_regclass('_migrations') AS found");
  if (!rows[0].found) return 0;
  return (await client.query("SELECT max(version) AS version FROM _migrations")).rows[0].version ?? 0;
}
