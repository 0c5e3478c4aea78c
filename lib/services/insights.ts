import type { CallInput, CallName, CallResult } from "#lib/engine/project/calls.ts";
import type { Progress } from "#lib/engine/project/progress.ts";
import { runnerOf, type LearnerState } from "#lib/engine/project/runner.ts";
import { blindAnalyst, type Caller } from "#lib/schemas/access.ts";
import { getProject } from "#lib/store/projects.ts";

/** Puts a question to the thread that holds a project's candles, labels and models. */
export async function askProject<Name extends CallName>(
  projectId: string,
  name: Name,
  ...input: CallInput<Name>
): Promise<CallResult<Name>> {
  return runnerOf(await getProject(projectId)).ask(name, ...input);
}

export async function getProgress(
  projectId: string,
  caller: Caller,
): Promise<Progress & { learner: LearnerState }> {
  const progress = await askProject(projectId, "progress", blindAnalyst(caller, projectId));
  return { ...progress, learner: runnerOf({ id: projectId }).learner };
}
