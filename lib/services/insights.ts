import type { CallInput, CallName, CallResult } from "#lib/engine/project/calls.ts";
import type { Progress } from "#lib/engine/project/progress.ts";
import { runnerOf, type LearnerState } from "#lib/engine/project/runner.ts";
import { blindAnalyst, type Caller } from "#lib/schemas/access.ts";
import { getProjectRow } from "#lib/store/projects.ts";
import { shareNext } from "#lib/share-next.ts";

/**
 * Puts a question to the thread that holds a project's candles, labels and models. Every analyst's screen polls with
 * the same few, which would leave the thread no time for rounds if each were answered apart.
 */
export function askProject<Name extends CallName>(
  projectId: string,
  name: Name,
  ...input: CallInput<Name>
): Promise<CallResult<Name>> {
  const key = JSON.stringify([projectId, name, input]);
  return shareNext(key, () =>
    getProjectRow(projectId).then((project) => runnerOf(project).ask(name, ...input)),
  );
}

export async function getProgress(
  projectId: string,
  caller: Caller,
): Promise<Progress & { learner: LearnerState }> {
  const { byAnalyst, empty, ...progress } = await askProject(projectId, "progress");
  // A count that moved would give a colleague's answer away.
  const analyst = blindAnalyst(caller, projectId);
  const own = analyst ? (new Map(byAnalyst).get(analyst) ?? empty) : undefined;
  return { ...progress, ...own, learner: runnerOf({ id: projectId }).learner };
}
