import { beforeEach, expect, test } from "vitest";
import { assetPath, databaseFile, databaseUrl } from "#lib/paths.ts";
import { explained } from "#lib/storage-errors.ts";
import { useEmptyDataFolder } from "#lib/testing/data-folder.ts";
import { read } from "../database.ts";
import * as enums from "../generated/enums.ts";
import { migrate } from "../migrate.ts";
import { openSqlite } from "../sqlite-file.ts";
import { openClient } from "./driver.ts";
import { migratePostgres } from "./migrate.ts";

beforeEach(useEmptyDataFolder);

const SQLITE_SHAPE = `
  WITH tables AS (SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%')
  SELECT concat_ws(' ', t.name, c.name, lower(c.type), iif("notnull", 'required', NULL))
    FROM tables t, pragma_table_info(t.name) c
  UNION SELECT name FROM sqlite_schema WHERE type = 'index' AND sql IS NOT NULL
  UNION SELECT concat_ws(' ', t.name, k."table", lower(on_delete)) FROM tables t, pragma_foreign_key_list(t.name) k`;

const POSTGRES_SHAPE = `
  SELECT concat_ws(' ', table_name, column_name,
      CASE data_type WHEN 'double precision' THEN 'real' WHEN 'bytea' THEN 'blob' WHEN 'json' THEN 'jsonb'
        WHEN 'USER-DEFINED' THEN 'text' WHEN 'timestamp without time zone' THEN 'datetime' ELSE data_type END,
      CASE is_nullable WHEN 'NO' THEN 'required' END) AS line
    FROM information_schema.columns WHERE table_schema = 'public' AND table_name <> '_migrations'
  UNION SELECT indexname FROM pg_indexes WHERE schemaname = 'public' AND indexname NOT LIKE '%_pkey'
  UNION SELECT concat_ws(' ', own.relname, other.relname,
      CASE confdeltype WHEN 'c' THEN 'cascade' WHEN 'n' THEN 'set null' WHEN 'r' THEN 'restrict' ELSE 'no action' END)
    FROM pg_constraint JOIN pg_class own ON own.oid = conrelid JOIN pg_class other ON other.oid = confrelid
  UNION SELECT concat_ws(' ', typname, enumlabel) FROM pg_enum JOIN pg_type ON pg_type.oid = enumtypid`;

test("both databases' migrations make the same tables: if not, run `npm run migrate:postgres`", async () => {
  migrate(databaseFile(), assetPath("migrations"));
  using sqlite = openSqlite(databaseFile());
  const choices = Object.entries(enums).flatMap(([name, values]) =>
    Object.values(values).map((value) => `${name} ${value}`),
  );
  const expected = [...sqlite.prepare(SQLITE_SHAPE).pluck().all(), ...choices];
  await using client = await openClient(databaseUrl());
  await migratePostgres(client, "it");
  const { rows } = await client.query(POSTGRES_SHAPE);
  expect(expected).toContain("LabelEntry position integer required");
  expect(new Set(rows.map(({ line }) => line))).toEqual(new Set(expected));
});

test("processes that start together on an empty database take turns", async () => {
  const start = async () => {
    await using client = await openClient(databaseUrl());
    await migratePostgres(client, "it");
  };
  await Promise.all([start(), start(), start()]);
  expect(await read().project.count()).toBe(0);
});

test("a database from a newer version is refused, and the message holds no password", async () => {
  await using client = await openClient(databaseUrl());
  await migratePostgres(client, "it");
  await client.query("INSERT INTO _migrations VALUES (999)");
  expect((await read().project.count().catch(explained)).message).toMatch(
    /^postgres:\/\/127\S+ was written by a newer Candlemark/,
  );
  await client.query("DELETE FROM _migrations WHERE version = 999");
  expect(await read().project.count()).toBe(0);
});
