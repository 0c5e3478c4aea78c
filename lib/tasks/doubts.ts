import { DAY, type EpochMs } from "#lib/market/time.ts";
import type { LabelEntry } from "#lib/schemas/labels.ts";
import type { Doubt } from "#lib/schemas/second-look.ts";
import { classIndexOf } from "./classes.ts";
import type { Dataset } from "./dataset.ts";
import { ASKED_AGAIN, isRepeat } from "./label-log.ts";

const STALE_AFTER = 90 * DAY;

/** The ids of the samples worth asking about again, likeliest first. `doubtOf` is above 0 where a model disagrees. */
export function doubtfulSamples(
  dataset: Dataset,
  doubtOf: (sampleId: string) => number,
  now: EpochMs,
): Record<Doubt, string[]> {
  // The queue shows one window, which cannot stand for a painted range, and its answers count as blind.
  // No answer would move a ruling.
  const answers = dataset.answers.filter(
    ({ sample, hindsight, settles }) => sample.role !== "free" && !hindsight && !settles,
  );
  const labels = dataset.labels(answers);
  const judgedAt = lastJudged(dataset.log);
  const ids = (entries: readonly LabelEntry[]): string[] => entries.map(({ sample }) => sample.id);
  return {
    // Never a test label: mending only those that the model disputes would flatter it. Nor one just confirmed.
    "likely-wrong": ids(
      labels.filter(({ sample, source }) => sample.role !== "test" && source !== ASKED_AGAIN),
    )
      .filter((id) => doubtOf(id) > 0)
      .toSorted((a, b) => doubtOf(b) - doubtOf(a)),
    unsure: ids(answers.filter(({ kind }) => kind === "unsure")),
    redefined: ids(
      labels.filter(
        ({ sample, classIndex }) => judgedAt.get(sample.id)! < dataset.project.classes[classIndex].definedAt,
      ),
    ),
    stale: ids(labels.filter(({ sample }) => judgedAt.get(sample.id)! < now - STALE_AFTER)),
  };
}

/** When each sample's class was last given. A note is a new entry, but no new judgement. */
function lastJudged(log: readonly LabelEntry[]): Map<string, EpochMs> {
  const latest = new Map<string, LabelEntry>();
  const times = new Map<string, EpochMs>();
  for (const entry of log.filter((each) => !isRepeat(each))) {
    const { sample, classCode, source, note, labelledAt } = entry;
    const last = latest.get(sample.id);
    if (last?.classCode !== classCode || last.source !== source || last.note === note)
      times.set(sample.id, labelledAt);
    latest.set(sample.id, entry);
  }
  return times;
}

/** How often a repeat got the class that its analyst had given the sample. */
export function consistencyOf({ log, project }: Dataset): { repeats: number; agreed: number } {
  const standing = new Map<string, number>();
  const agreements = new Map<string, boolean>();
  for (const entry of log) {
    const [id, classIndex] = [`${entry.sample.id} ${entry.analyst}`, classIndexOf(project, entry.classCode)];
    if (!isRepeat(entry)) standing.set(id, classIndex);
    else if (classIndex < 0) agreements.delete(id);
    else agreements.set(id, classIndex === standing.get(id));
  }
  return { repeats: agreements.size, agreed: [...agreements.values()].filter(Boolean).length };
}
