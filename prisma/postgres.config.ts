import { defineConfig } from "prisma/config";

/** For `scripts/postgres-migration.ts`, which derives the schema and starts a scratch server. */
export default defineConfig({
  schema: "generated/postgres.prisma",
  datasource: { url: process.env.SCRATCH_DATABASE_URL },
});
