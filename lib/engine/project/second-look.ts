import { randomIndex, seededRandom } from "#lib/learning/random.ts";
import type { Doubt, SecondLookRequest } from "#lib/schemas/second-look.ts";
import { queueAgain, readAskedAgain } from "#lib/store/second-looks.ts";
import { consistencyOf, doubtfulSamples } from "#lib/tasks/doubts.ts";
import { ASKED_AGAIN, REPEAT, SPLIT } from "#lib/tasks/label-log.ts";
import { secondOpinions } from "./second-opinions.ts";
import type { Workspace } from "./workspace.ts";

const LABELS_A_REPEAT = 25;

/** The latest answers are still remembered, so repeating one would measure nothing. */
const TOO_FRESH = 20;

export interface Doubts {
  /** Those not yet back in the queue. */
  sampleIds: Record<Doubt, string[]>;
  waiting: number;
  consistency: ReturnType<typeof consistencyOf>;
}

export async function* doubts(workspace: Workspace): AsyncGenerator<void, Doubts> {
  const { dataset } = workspace;
  const opinions = yield* secondOpinions(workspace);
  const waiting = new Set(
    (await readAskedAgain(dataset.project.id)).filter(({ isWaiting }) => isWaiting).map(({ id }) => id),
  );
  const sampleIds = doubtfulSamples(dataset, (id) => opinions[id]?.doubt ?? 0, Date.now());
  for (const [doubt, ids] of Object.entries(sampleIds))
    sampleIds[doubt as Doubt] = ids.filter((id) => !waiting.has(id));
  return { sampleIds, waiting: waiting.size, consistency: consistencyOf(dataset) };
}

export async function* askAgain(
  workspace: Workspace,
  { doubt, count }: SecondLookRequest,
): AsyncGenerator<void, { queued: number }> {
  const ids = (yield* doubts(workspace)).sampleIds[doubt].slice(0, count);
  await queueAgain(ids, ASKED_AGAIN);
  return { queued: ids.length };
}

/** Mixes in a repeat of an earlier sample, chosen at random, if one is due. */
export async function queueRepeat({ dataset }: Workspace): Promise<void> {
  const { id, seed, settings } = dataset.project;
  if (!settings.repeats) return;
  const asked = await readAskedAgain(id);
  const labels = dataset
    .labels()
    .filter(({ sample, hindsight, source }) => sample.role !== "free" && !hindsight && source !== SPLIT);
  const isDue =
    asked.filter(({ askedAgain }) => askedAgain === REPEAT).length <
    Math.floor(labels.length / LABELS_A_REPEAT);
  // It goes to whoever answered last, so that none waits on somebody who has left.
  const theirs = labels.filter(({ analyst, settles }) => analyst === dataset.log.at(-1)?.analyst && !settles);
  const waiting = new Set(asked.filter(({ isWaiting }) => isWaiting).map((sample) => sample.id));
  if (!isDue || theirs.some(({ sample }) => waiting.has(sample.id))) return;
  const unasked = theirs
    .slice(0, -TOO_FRESH)
    .filter(({ sample }) => asked.every((other) => other.id !== sample.id));
  if (unasked.length > 0)
    await queueAgain(
      [unasked[randomIndex(unasked.length, seededRandom(seed, asked.length))].sample.id],
      REPEAT,
    );
}
