import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { chromium } from "@playwright/test";

/** $CHROMIUM, one on the PATH, or the one that Playwright downloaded. */
export function findChromium(): string | undefined {
  const onPath = (process.env.PATH ?? "")
    .split(path.delimiter)
    .flatMap((folder) => ["chromium", "google-chrome"].map((name) => path.join(folder, name)));
  return process.env.CHROMIUM ?? [...onPath, chromium.executablePath()].find((file) => existsSync(file));
}

/** Chromium otherwise keeps calling its maker's servers. */
export const launchOptions = {
  executablePath: findChromium(),
  args: ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
};

if (import.meta.main && !findChromium()) {
  const canUseApt = process.getuid?.() === 0 && existsSync("/etc/debian_version");
  const fromPlaywright = "npx playwright install chromium";
  const fromDebian =
    "(apt-get update && apt-get install -y --no-install-recommends chromium) && chromium --version";
  execSync(canUseApt ? `${fromDebian} || ${fromPlaywright} --with-deps` : fromPlaywright, {
    stdio: "inherit",
  });
}
