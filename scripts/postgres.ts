/** Installs PostgreSQL for the tests, unless it is here already: Debian's for root, and otherwise conda-forge's. */
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { CONDA_PREFIX, findPostgres } from "#lib/testing/postgres.ts";

if (!findPostgres()) {
  const canUseApt = process.getuid?.() === 0 && existsSync("/etc/debian_version");
  const fromDebian = "apt-get update && apt-get install -y --no-install-recommends postgresql";
  const fromConda = ["micromamba", "conda"]
    .map((tool) => `${tool} create -y -p "${CONDA_PREFIX}" --override-channels -c conda-forge postgresql`)
    .join(" || ");
  try {
    execSync(canUseApt ? fromDebian : fromConda, {
      stdio: "inherit",
      env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
    });
  } catch {
    console.error("The tests need PostgreSQL. Install it or micromamba, and put its programs on the PATH.");
    process.exitCode = 1;
  }
}
