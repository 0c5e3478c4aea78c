import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/browser.ts";

export default defineConfig({
  testDir: "e2e",
  workers: 1,
  // Rounds race the answers, so a story does not meet the same samples every time.
  retries: process.env.CI ? 2 : 0,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: { launchOptions, viewport: { width: 1440, height: 900 }, screenshot: "only-on-failure" },
});
