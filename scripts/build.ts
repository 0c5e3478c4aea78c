/** Builds `dist`: everything that the package ships. Only better-sqlite3 stays outside it. */
import { execSync } from "node:child_process";
import { chmodSync, cpSync, globSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { build } from "esbuild";
import { assets } from "#lib/paths.ts";

execSync("npx next build", { stdio: "inherit" });
rmSync("dist", { recursive: true, force: true });
copyWebApp();

const isCode = ({ source }: { source: string }): boolean => source.endsWith(".ts");
for (const { source, built } of Object.values(assets).filter((asset) => !isCode(asset))) {
  cpSync(source, path.join("dist", built), { recursive: true });
}

const threads = Object.values(assets).filter(isCode);
await build({
  entryPoints: [
    { in: "lib/cli/main.ts", out: "cli" },
    ...threads.map(({ source, built }) => ({ in: source, out: path.parse(built).name })),
  ],
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  external: ["better-sqlite3"],
  banner: {
    js: [
      "#!/usr/bin/env node",
      // Bundled CommonJS libraries still call `require`.
      'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);',
      "process.env.CANDLEMARK_DIST = import.meta.dirname;",
    ].join("\n"),
  },
});
chmodSync("dist/cli.js", 0o755);

function copyWebApp(): void {
  // Next copies .env files, and better-sqlite3 with only this platform's binary.
  const leftOut = /^(\.env|better-sqlite3|sharp$|@img$)/;
  cpSync(".next/standalone", "dist/web", {
    recursive: true,
    filter: (file) => !leftOut.test(path.basename(file)),
  });
  cpSync(".next/static", "dist/web/.next/static", { recursive: true });
  writeFileSync("dist/web/package.json", JSON.stringify({ type: "module" }));
  // Turbopack reaches the driver through a symbolic link, which `npm pack` would drop.
  for (const link of globSync("better-sqlite3-*", { cwd: ".next/node_modules" })) {
    const folder = path.join("dist/web/.next/node_modules", link);
    mkdirSync(folder, { recursive: true });
    writeFileSync(path.join(folder, "index.js"), 'module.exports = require("better-sqlite3");\n');
  }
}
