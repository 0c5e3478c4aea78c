import { defineConfig } from "prisma/config";

export default defineConfig({
  schema: "prisma/schema.prisma",
  migrations: { path: "prisma/migrations" },
  // Only `prisma migrate dev` opens this scratch database. The app applies migrations itself.
  datasource: { url: "file:node_modules/.cache/authoring.db" },
});
