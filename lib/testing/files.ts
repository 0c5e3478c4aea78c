import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** A file that is removed when the test ends. Its name says nothing of its format. */
export function temporaryFile(content: string | Uint8Array, name = "data"): { path: string; name: string } {
  const folder = mkdtempSync(join(tmpdir(), "candlemark-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, name);
  writeFileSync(path, content);
  return { path, name };
}
