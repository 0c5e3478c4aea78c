import type { CallInput, CallName, CallResult } from "#lib/engine/project/calls.ts";
import type { Progress } from "#lib/engine/project/progress.ts";
import { runnerOf, type LearnerState } from "#lib/engine/project/runner.ts";
import { blindAnalyst, type Caller } from "#lib/schemas/access.ts";
import { MOST_AGE_MS, type Freshness } from "#lib/schemas/freshness.ts";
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

type Polled = "progress" | "curve" | "outlook" | "eventReport";

const lastAsked = new Map<string, { at: number; answer: Promise<unknown> }>();

/** The same, for a caller who can do with an answer that somebody asked for up to `maxAgeMs` ago. */
export function askLately<Name extends Polled>(
  projectId: string,
  name: Name,
  { maxAgeMs }: Freshness,
): Promise<CallResult<Name>> {
  const ask = (): Promise<CallResult<Name>> =>
    askProject<Polled>(projectId, name) as Promise<CallResult<Name>>;
  if (!maxAgeMs) return ask();
  const [key, now] = [`${projectId} ${name}`, performance.now()];
  for (const [each, { at }] of lastAsked) {
    if (now - at > (each === key ? maxAgeMs : MOST_AGE_MS)) lastAsked.delete(each);
  }
  const { answer } = lastAsked.getOrInsertComputed(key, () => ({ at: now, answer: ask() }));
  return answer as Promise<CallResult<Name>>;
}

export async function getProgress(
  projectId: string,
  caller: Caller,
  freshness: Freshness,
): Promise<Progress & { learner: LearnerState }> {
  const { byAnalyst, empty, ...progress } = await askLately(projectId, "progress", freshness);
  // A count that moved would give a colleague's answer away.
  const analyst = blindAnalyst(caller, projectId);
  const own = analyst ? (new Map(byAnalyst).get(analyst) ?? empty) : undefined;
  return { ...progress, ...own, learner: runnerOf({ id: projectId }).learner };
}
