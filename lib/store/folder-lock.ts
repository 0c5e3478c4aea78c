import path from "node:path";
import { UserError } from "#lib/errors.ts";
import { dataFolder, makeFolder } from "#lib/paths.ts";
import { singleton } from "#lib/singleton.ts";
import { lockFile } from "./sqlite-file.ts";

/** Keeps servers off the folder while this process lives. The system frees the lock however the process ends. */
export function lockFolder(advice: string): void {
  const file = path.join(makeFolder(dataFolder()), "server.lock");
  // Kept there, since a lock that was collected would close.
  if (singleton(`lock:${file}`, () => lockFile(file))) return;
  throw new UserError("conflict", `Candlemark is already running on ${dataFolder()}. ${advice}`);
}
