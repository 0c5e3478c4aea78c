// Compiles the SIMD kernels into a module that holds their bytes, so that every bundler can carry them.
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import asc from "assemblyscript/asc";

const folder = join(import.meta.dirname, "../lib/learning/kernels");
const flags = ["-O3", "--noAssert", "--runtime", "stub", "--enable", "simd", "--outFile", "kernels.wasm"];

let base64 = "";
const { error } = await asc.main(["assembly/index.ts", "--baseDir", folder, ...flags], {
  stderr: process.stderr,
  writeFile: (_name, contents) => {
    base64 = Buffer.from(contents).toString("base64");
  },
});
if (error) throw error;

await mkdir(join(folder, "generated"), { recursive: true });
await writeFile(join(folder, "generated/wasm.ts"), `export const wasmBase64 = "${base64}";\n`);
