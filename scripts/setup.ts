/** Brings a checkout up to date as far as the named step. It uses only Node itself, so it runs on a fresh clone. */
import { execSync } from "node:child_process";
import { hash } from "node:crypto";
import { existsSync, globSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

const steps = [
  {
    name: "install",
    // No dependency needs its install script, and our own `prepare` would call this file again.
    command:
      "npm install --no-save --include=dev --ignore-scripts --global=false --dry-run=false --no-audit --no-fund",
    inputs: ["package-lock.json"],
    output: "node_modules/next",
  },
  {
    name: "generate",
    command: "npm run --silent generate",
    inputs: ["prisma/schema.prisma", "lib/**/assembly/*.ts", "scripts/{build-kernels,clients}.ts"],
    output: "lib/store/postgres/generated",
  },
  {
    name: "build",
    command: "node scripts/build.ts",
    inputs: [
      "{app,components,lib,prisma,scripts}/**/*.{ts,tsx,css,svg,sql,c}",
      "{next.config,proxy}.ts",
      "package.json",
    ],
    output: "dist/cli.js",
  },
];

const env = {
  ...process.env,
  npm_config_global: "false",
  NEXT_TELEMETRY_DISABLED: "1",
  CHECKPOINT_DISABLE: "1",
};
const lastStep = steps.findIndex(({ name }) => name === process.argv[2]);

for (const { name, command, inputs, output } of steps.slice(0, lastStep + 1)) {
  const files = globSync(inputs, { exclude: ["**/*.test.ts"] }).toSorted();
  const fingerprint = hash("sha256", files.map((file) => file + hash("sha256", readFileSync(file))).join());
  const stamp = path.join("node_modules", ".cache", `candlemark-${name}`);
  if (existsSync(output) && existsSync(stamp) && readFileSync(stamp, "utf8") === fingerprint) continue;
  console.error(`Setting up: ${name}`);
  // Standard output stays clean for `npm pack`, which prints its tarball's name there.
  execSync(command, { stdio: ["ignore", process.stderr, process.stderr], env });
  mkdirSync(path.dirname(stamp), { recursive: true });
  writeFileSync(stamp, fingerprint);
}
