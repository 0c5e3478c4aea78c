import { closeTime } from "#lib/market/interval.ts";
import type { LabelEntry } from "#lib/schemas/labels.ts";
import type { Project } from "#lib/schemas/project.ts";

/** The source of a label whose class was split, until it has had another look. */
export const SPLIT = "split";

/** The source of an answer given on a second look. It replaces the first. */
export const ASKED_AGAIN = "second-look";

/** The source of an answer that only measures the analyst's consistency, and replaces nothing. */
export const REPEAT = "repeat";

export function isRepeat({ source }: LabelEntry): boolean {
  return source === REPEAT;
}

/** Each sample's latest answer, unless it was taken back, in the order that they were given. */
export function currentAnswers(log: readonly LabelEntry[]): LabelEntry[] {
  const current = new Map<string, LabelEntry>();
  for (const entry of log) {
    if (isRepeat(entry)) continue;
    current.delete(entry.sample.id);
    if (entry.kind !== "undo") current.set(entry.sample.id, entry);
  }
  return [...current.values()];
}

/**
 * Each test sample's first answer, or what replaced it after an immediate undo. Later edits do not count:
 * they follow the model's guess, and correcting only its misses would flatter it. Splitting a class voids
 * its unedited answers, right and wrong alike, until the queue has asked again.
 */
export function blindAnswers(log: readonly LabelEntry[]): LabelEntry[] {
  const blind = new Map<string, LabelEntry>();
  const previous = new Map<string, LabelEntry>();
  for (const entry of log) {
    const { id, role } = entry.sample;
    const first = blind.get(id);
    const isBlind = !entry.hindsight && entry.source !== "review";
    if (entry.source === SPLIT) {
      if (isBlind && first?.classCode === entry.classCode) blind.delete(id);
    } else if (entry.kind === "undo") {
      if (isBlind && first && first === previous.get(entry.analyst)) blind.delete(id);
    } else if (role === "test" && !first && isBlind) blind.set(id, entry);
    previous.set(entry.analyst, entry);
  }
  return [...blind.values()];
}

export type Split = "train" | "test" | "purged";

/** Only `train` labels reach the measured model: those for which nothing after the cut was judged. A test label joins them once the cut has passed it. */
export function splitOf(entry: LabelEntry, { cut, series }: Pick<Project, "cut" | "series">): Split {
  if (entry.sample.role === "test" && entry.sample.start >= cut) return entry.hindsight ? "purged" : "test";
  return judgedUntil(entry, series) <= cut ? "train" : "purged";
}

/** `knownAt`, except that a hindsight label is taken at its word: the close of its own last candle. */
export function judgedUntil(entry: LabelEntry, series: Project["series"]): number {
  if (!entry.hindsight) return entry.knownAt;
  const interval = series.find(({ id }) => id === entry.sample.seriesId)?.interval ?? 0;
  return closeTime(
    Math.max(entry.end, entry.sample.role === "free" ? -Infinity : entry.sample.end),
    interval,
  );
}
