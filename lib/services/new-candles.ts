import { runnerOf } from "#lib/engine/project/runner.ts";
import type { Series } from "#lib/schemas/series.ts";
import { listProjects } from "#lib/store/projects.ts";

/** Projects that a rule labels have no analyst to set off a round, so a change to their candles must. */
export async function labelNewCandles(changed: readonly Series[]): Promise<void> {
  for (const project of await listProjects()) {
    const isAffected = project.series.some(({ id }) => changed.some((series) => series.id === id));
    if (project.rule && isAffected) await runnerOf(project).learn();
  }
}
