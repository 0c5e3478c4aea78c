import path from "node:path";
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

/** Part of the result of a job that wrote to its `jobFile`. */
export interface MadeFile {
  fileName: string;
  mediaType: string;
}
