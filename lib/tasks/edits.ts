import { UserError } from "#lib/errors.ts";
import { closeTime } from "#lib/market/interval.ts";
import type { EpochMs } from "#lib/market/time.ts";
import type { Change, Edit } from "#lib/schemas/edits.ts";
import type { LabelEntry } from "#lib/schemas/labels.ts";
import type { Project } from "#lib/schemas/project.ts";
import type { Series } from "#lib/schemas/series.ts";
import { ballotsOf, cast, involvesOthers, leadOf, votersOf, type Ballot, type Ballots } from "./ballots.ts";
import { findClassByCode } from "./classes.ts";
import { isRepeat, REOPENED } from "./label-log.ts";

export interface Author {
  analyst: string;
  labelledAt: EpochMs;
}

/** The ids of an edit's entries all start with this. */
export function prefixOf(editId: string): string {
  return `${editId}:`;
}

/** Makes `drafts` the entries of one edit. They get their positions when they are stored. */
export function signEntries(editId: string, drafts: readonly LabelEntry[], author: Author): LabelEntry[] {
  return drafts.map((draft, index) => ({
    ...draft,
    ...author,
    id: prefixOf(editId) + index,
    durationMs: null,
  }));
}

export function seriesOf({ series }: Project, seriesId: string): Series {
  const found = series.find(({ id }) => id === seriesId);
  if (!found) throw new UserError("not-found", `This project has no series with the id ${seriesId}.`);
  return found;
}

/**
 * The entries that an edit adds to a log, which must hold the history of every sample that it touches.
 * The server stores them, and the browser shows them meanwhile. Changing what others answered makes a ruling.
 */
export function entriesOfEdit(
  project: Project,
  history: readonly LabelEntry[],
  { id, source, changes }: Edit,
  author: Author,
): LabelEntry[] {
  const log = history.filter((entry) => !isRepeat(entry));
  const ballots = ballotsOf(log);
  const ballotOf = (sampleId: string): Ballot => {
    const ballot = ballots.get(sampleId);
    if (!ballot) throw new UserError("not-found", `This project has no label with the id ${sampleId}.`);
    return ballot;
  };
  const latestOf = (sampleId: string): LabelEntry => {
    const ballot = ballotOf(sampleId);
    return { ...(leadOf(ballot) ?? ballot.latest), settles: involvesOthers(ballot, author.analyst) };
  };
  const seenIn = (seriesId: string): Pick<LabelEntry, "source" | "hindsight" | "knownAt"> => {
    const { lastTime, interval } = seriesOf(project, seriesId);
    return { source, hindsight: true, knownAt: closeTime(lastTime, interval) };
  };
  const revised = (entry: LabelEntry): LabelEntry => ({
    ...entry,
    ...(source === "review" ? { source } : seenIn(entry.sample.seriesId)),
  });

  const draftsOf = (change: Change): LabelEntry[] => {
    switch (change.action) {
      case "paint": {
        const { sampleId, seriesId, span, note } = change;
        if (ballots.has(sampleId)) throw new UserError("conflict", `The id ${sampleId} is another label's.`);
        const sample = { id: sampleId, seriesId, ...span, key: null, stratum: null, drawProbability: null };
        const classCode = findClassByCode(project, change.classCode).code;
        const unsigned = { id, position: 0, durationMs: null, settles: false, ...author };
        const label = {
          kind: "label",
          sample: { ...sample, role: "free" },
          classCode,
          value: null,
          note,
        } as const;
        return [{ ...unsigned, ...label, ...span, ...seenIn(seriesId) }];
      }
      case "resize": {
        const entry = latestOf(change.sampleId);
        // A ruling on an event may move its span, among the candles that were shown.
        const wasSeen = change.span.end < entry.knownAt;
        const isMovable = entry.settles && project.task === "event" && wasSeen;
        if (entry.sample.role === "free" || isMovable)
          return [{ ...revised(entry), ...(!wasSeen && seenIn(entry.sample.seriesId)), ...change.span }];
        throw new UserError("invalid", "A queued sample keeps its span. Delete its label and paint a range.");
      }
      case "classify": {
        const classCode = findClassByCode(project, change.classCode).code;
        return change.sampleIds.map((each) => ({
          ...revised(latestOf(each)),
          ...firstRulingOn(ballotOf(each), classCode),
          kind: "label",
          classCode,
          value: null,
        }));
      }
      case "note":
        return change.sampleIds.map((each) => {
          const { ruling, answers } = ballotOf(each);
          if (ruling || answers.length < 2) return { ...latestOf(each), note: change.note };
          throw new UserError(
            "conflict",
            "Several analysts answered that sample. Settle its class, then add the note.",
          );
        });
      case "reopen":
        return change.sampleIds.flatMap((each) => ballotOf(each).ruling ?? []).map(reopeningOf);
      case "delete":
        return change.sampleIds.map((each) => deletionOf({ ...latestOf(each), source, note: "" }));
      case "revert":
        return statesBefore(change.editId, author, log);
    }
  };
  const drafts = changes.flatMap((change) => {
    const made = draftsOf(change);
    for (const entry of made) cast(ballots, { ...entry, ...author });
    return made;
  });
  return signEntries(id, drafts, author);
}

/** It counts as hindsight, so that deleting a test label never takes it out of the curve. */
function deletionOf(entry: LabelEntry): LabelEntry {
  return { ...entry, kind: "undo", classCode: null, value: null, hindsight: true };
}

function reopeningOf(ruling: LabelEntry): LabelEntry {
  return { ...deletionOf(ruling), source: REOPENED, note: "" };
}

/** The first ruling among several answers carries nobody's note, and takes the span of one that it agrees with. */
function firstRulingOn(ballot: Ballot, classCode: number): Partial<LabelEntry> {
  if (ballot.ruling || ballot.answers.length < 2) return {};
  const voter = votersOf(ballot).findLast((each) => each.classCode === classCode);
  return { note: "", ...(voter && { start: voter.start, end: voter.end }) };
}

/** Each sample that one of the author's edits touched, exactly as it was: a blind answer comes back blind. */
function statesBefore(editId: string, { analyst }: Author, log: readonly LabelEntry[]): LabelEntry[] {
  const prefix = prefixOf(editId);
  const ballots: Ballots = new Map();
  const restored = new Map<string, LabelEntry>();
  for (const entry of log) {
    const { id } = entry.sample;
    if (entry.id.startsWith(prefix) && entry.analyst === analyst && !restored.has(id)) {
      const { ruling, answers = [] } = ballots.get(id) ?? {};
      const own = answers.find((answer) => answer.analyst === analyst);
      restored.set(id, entry.settles ? (ruling ?? reopeningOf(entry)) : (own ?? deletionOf(entry)));
    }
    cast(ballots, entry);
  }
  if (restored.size === 0) throw new UserError("not-found", `The edit ${editId} was never saved.`);
  return [...restored.values()];
}
