import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

/** Points the store at an empty folder. Returns what removes it, as `beforeEach` expects. */
export function useEmptyDataFolder(): () => void {
  const folder = mkdtempSync(path.join(tmpdir(), "candlemark-"));
  process.env.CANDLEMARK_DATA = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}
