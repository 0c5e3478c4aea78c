import type { SecondOpinions } from "#lib/engine/project/second-opinions.ts";
import { DAY } from "#lib/market/time.ts";
import type { LabelEntry } from "#lib/schemas/labels.ts";
import type { Project } from "#lib/schemas/project.ts";
import { classOf } from "#lib/tasks/classes.ts";

/** An empty field lets everything through. */
export const noFilters = {
  /** A class's code, `skip` or `unsure`. */
  answer: "",
  source: "",
  seriesId: "",
  /** UTC dates, both included. */
  from: "",
  to: "",
  note: "",
  noted: false,
  disputed: false,
  order: "newest" as "newest" | "time",
};
export type Filters = typeof noFilters;

const sourceTitles: Record<string, string> = {
  queue: "Queue",
  paint: "Explorer",
  similar: "Find similar",
  review: "Review",
  reopened: "Ruling withdrawn",
  split: "Awaiting another look",
};

export function describeSource(source: string): string {
  return sourceTitles[source] ?? source;
}

export function isDisputed(
  project: Project,
  entry: LabelEntry,
  opinions: SecondOpinions | undefined,
): boolean {
  const opinion = opinions?.[entry.sample.id];
  return !!opinion && classOf(project, opinion.classCode) !== classOf(project, entry.classCode);
}

export function applyFilters(
  project: Project,
  { log, answers }: { log: readonly LabelEntry[]; answers: readonly LabelEntry[] },
  opinions: SecondOpinions | undefined,
  filters: Filters,
): LabelEntry[] {
  const [from, until] = [Date.parse(filters.from), Date.parse(filters.to) + DAY];
  const words = filters.note.trim().toLowerCase();
  const answerOf = ({ kind, classCode }: LabelEntry): string =>
    kind === "label" ? String(classOf(project, classCode)?.code) : kind;
  const kept = answers.filter(
    (entry) =>
      (!filters.answer || answerOf(entry) === filters.answer) &&
      (!filters.source || entry.source === filters.source) &&
      (!filters.seriesId || entry.sample.seriesId === filters.seriesId) &&
      (!filters.from || entry.end >= from) &&
      (!filters.to || entry.start < until) &&
      (!words || entry.note.toLowerCase().includes(words)) &&
      (!filters.noted || entry.note !== "") &&
      (!filters.disputed || isDisputed(project, entry, opinions)),
  );
  if (filters.order === "time") return kept.toSorted((a, b) => a.start - b.start);
  // By each sample's first entry, so that an edit does not move its row.
  const byId = new Map(kept.map((entry) => [entry.sample.id, entry]));
  return [...new Set(log.map(({ sample }) => sample.id))].flatMap((id) => byId.get(id) ?? []).toReversed();
}
