import { closeTime } from "#lib/market/interval.ts";
import type { LabelEntry } from "#lib/schemas/labels.ts";
import type { Project } from "#lib/schemas/project.ts";

/** The source of a label whose class was split, until it has had another look. */
export const SPLIT = "split";

/** The source of an answer given on a second look. It replaces its analyst's first. */
export const ASKED_AGAIN = "second-look";

/** The source of an answer that only measures the analyst's consistency, and replaces nothing. */
export const REPEAT = "repeat";

/** The source of a label that a rule made. */
export const FORWARD_RETURN = "forward-return";

/** The source of an entry that withdraws a ruling. */
export const REOPENED = "reopened";

export function isRepeat({ source }: LabelEntry): boolean {
  return source === REPEAT;
}

/**
 * Each analyst's first answer to each test sample, or what replaced it after an immediate undo. Later edits, second looks
 * and rulings do not count: they follow the model's guess, and correcting only its misses would flatter it. Splitting a
 * class voids the samples that were given it, right and wrong alike, until the queue has asked again.
 */
export function blindAnswers(log: readonly LabelEntry[]): LabelEntry[] {
  const blind = new Map<string, LabelEntry[]>();
  const previous = new Map<string, LabelEntry>();
  for (const entry of log) {
    const { sample, source, analyst } = entry;
    const given = blind.get(sample.id) ?? [];
    const isBlind = sample.role === "test" && !entry.hindsight && source !== "review";
    if (isBlind && source === SPLIT) {
      if (given.some(({ classCode }) => classCode === entry.classCode)) blind.delete(sample.id);
    } else if (isBlind && source === FORWARD_RETURN) {
      // The rule changes its answer only when the candles do.
      blind.set(sample.id, entry.kind === "undo" ? [] : [entry]);
    } else if (isBlind && !entry.settles) {
      const isLater = (first: LabelEntry): boolean => first.analyst === analyst || source === ASKED_AGAIN;
      if (entry.kind === "undo")
        blind.set(
          sample.id,
          given.filter((first) => first !== previous.get(analyst)),
        );
      else if (!given.some(isLater)) blind.set(sample.id, [...given, entry]);
    }
    previous.set(analyst, entry);
  }
  return [...blind.values()].flat().toSorted((a, b) => a.position - b.position);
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
