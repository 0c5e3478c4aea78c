/** Generates a Prisma client for each database. One schema file cannot name two, so PostgreSQL's is derived. */
import { exec } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";

const SOURCE = "prisma/schema.prisma";

/** Returns its path. */
export function derivePostgresSchema(): string {
  const file = "prisma/generated/postgres.prisma";
  const schema = readFileSync(SOURCE, "utf8")
    .replace('"sqlite"', '"postgresql"')
    .replace("../lib/store/generated", "../../lib/store/postgres/generated")
    // The default, jsonb, would reorder an object's keys.
    .replaceAll(/^ +\w+ +Json\b\??/gm, "$& @db.Json");
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, schema);
  return file;
}

if (import.meta.main) {
  const generate = (schema: string) => promisify(exec)(`npx prisma generate --schema ${schema}`);
  await Promise.all([SOURCE, derivePostgresSchema()].map(generate));
}
