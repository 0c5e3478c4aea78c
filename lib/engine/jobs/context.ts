import path from "node:path";
import { UserError } from "#lib/errors.ts";
import { scratchFolder } from "#lib/paths.ts";
import type { OnProgress } from "../threads.ts";

export interface JobContext {
  jobId: string;
  onProgress: OnProgress;
}

/** Where a job writes the file that it makes. */
export function jobFile(jobId: string): string {
  return path.join(scratchFolder(), jobId);
}

export function goneError(name: string): UserError {
  return new UserError("not-found", `${name} is no longer on the server. Choose it again.`);
}

/** Part of the result of a job that wrote to its `jobFile`. */
export interface MadeFile {
  fileName: string;
  mediaType: string;
}
