import type { EpochMs } from "#lib/market/time.ts";
import { firstCut } from "#lib/tasks/frame.ts";
import { loadSources, type Sourcing } from "../load-sources.ts";

/** Finding a series' items takes seconds, which the server's own thread cannot spare. */
export async function run(project: Sourcing): Promise<{ cut: EpochMs | undefined }> {
  return { cut: firstCut(await loadSources(project), 1, 0) };
}
