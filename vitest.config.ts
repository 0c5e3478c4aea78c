import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["{lib,components}/**/*.test.ts"], testTimeout: 60_000 },
});
