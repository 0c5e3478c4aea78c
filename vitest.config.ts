import { defineConfig } from "vitest/config";

const ONLY_POSTGRES = "lib/store/postgres/**";
const ONLY_SQLITE = "lib/store/{sqlite-*,migrate}.test.ts";

export default defineConfig({
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: { name: "sqlite", include: ["{lib,components}/**/*.test.ts"], exclude: [ONLY_POSTGRES] },
      },
      {
        extends: true,
        test: {
          name: "postgres",
          include: ["lib/{store,services}/**/*.test.ts"],
          exclude: [ONLY_SQLITE],
          globalSetup: "lib/testing/postgres-setup.ts",
        },
      },
    ],
  },
});
