import { runnerOf } from "#lib/engine/project/runner.ts";
import { realIso } from "#lib/market/time.ts";
import type { Caller } from "#lib/schemas/access.ts";
import type { QueueRequest } from "#lib/schemas/labels.ts";
import { getProjectRow } from "#lib/store/projects.ts";
import { countQueued, leaseSamples } from "#lib/store/queue.ts";

/** Others may take a fresh batch first, so an empty queue after one round does not yet mean a spent pool. */
const MOST_WAITS = 3;
const LOW_WATER = 8;

/** Says nothing of a sample's role, its reason or the model's guess, any of which would sway the answer. */
export interface ServedSample {
  id: string;
  seriesId: string;
  /** Null for undated text. */
  start: string | null;
  end: string | null;
}

/** The next samples to label. It waits only if the queue is empty, and gives none once the pool is spent. */
export async function takeSamples(
  projectId: string,
  request: QueueRequest,
  caller: Caller,
): Promise<{ samples: ServedSample[] }> {
  const project = await getProjectRow(projectId);
  const lease = () => leaseSamples(project, caller.name, request);
  let samples = await lease();
  for (let waits = 0; samples.length === 0 && waits < MOST_WAITS; waits++) {
    const [round] = await Promise.allSettled([runnerOf(project).learn(request.count)]);
    samples = await lease();
    if (samples.length === 0 && round.status === "rejected") throw round.reason;
  }
  if (samples.length > 0 && (await countQueued(projectId)) < request.count + LOW_WATER) {
    void runnerOf(project).learn(request.count);
  }
  return {
    samples: samples.map(({ id, seriesId, start, end }) => ({
      id,
      seriesId,
      start: realIso(start),
      end: realIso(end),
    })),
  };
}
