import path from "node:path";
import { UserError } from "#lib/errors.ts";
import { dataFolder, makeFolder } from "#lib/paths.ts";
import { singleton } from "#lib/singleton.ts";
import { lockFile } from "./sqlite-file.ts";

/** Keeps servers off the folder while this process lives. The system frees the lock however the process ends. */
export function lockFolder(advice: string): void {
  const file = path.join(dataFolder(), "server.lock");
  makeFolder(dataFolder());
  const lock = lockFile(file);
  if (!lock) {
    throw new UserError("conflict", `Candlemark is already running on ${dataFolder()}. ${advice}`);
  }
  // Were it collected, it would close.
  singleton(`lock:${file}`, () => lock);
}
