import type { LabelEntry } from "#lib/schemas/labels.ts";
import type { Project } from "#lib/schemas/project.ts";
import { classOf } from "./classes.ts";
import { FORWARD_RETURN, isRepeat, REOPENED, SPLIT } from "./label-log.ts";

/** What the log says about one sample. */
export interface Ballot {
  /** Each analyst's current answer, oldest first. */
  answers: LabelEntry[];
  /** A reviewer's word, which stands over them. An `undo` leaves the sample without a label. */
  ruling: LabelEntry | undefined;
  latest: LabelEntry;
  /** How it stood before `latest`, which an undo in the queue goes back to. */
  before?: Pick<Ballot, "answers" | "ruling">;
}

/** By sample id, in the order that they last changed. */
export type Ballots = Map<string, Ballot>;

export function ballotsOf(log: readonly LabelEntry[]): Ballots {
  const ballots: Ballots = new Map();
  for (const entry of log) cast(ballots, entry);
  return ballots;
}

export function cast(ballots: Ballots, entry: LabelEntry): void {
  if (isRepeat(entry)) return;
  const ballot = ballots.get(entry.sample.id);
  const before = { answers: ballot?.answers ?? [], ruling: ballot?.ruling };
  let { answers, ruling } = before;
  if (ballot?.before && takesBack(entry, ballot.latest)) ({ answers, ruling } = ballot.before);
  else if (entry.settles) ruling = entry.source === REOPENED ? undefined : entry;
  else {
    // What was said before a class was split stands only until somebody has looked again.
    if (ruling?.source === SPLIT && entry.kind !== "undo") [answers, ruling] = [[], undefined];
    answers = answers.filter(({ analyst }) => analyst !== entry.analyst);
    if (entry.kind !== "undo") answers.push(entry);
  }
  ballots.delete(entry.sample.id);
  ballots.set(entry.sample.id, { answers, ruling, latest: entry, before });
}

/** Deleting a label is an `undo` too, but with hindsight. */
function takesBack(entry: LabelEntry, latest: LabelEntry): boolean {
  const isOwnAnswer =
    latest.kind !== "undo" && latest.analyst === entry.analyst && latest.source === entry.source;
  return entry.kind === "undo" && !entry.hindsight && entry.source !== FORWARD_RETURN && isOwnAnswer;
}

/** The answers that name a class. One made with hindsight has a say only where there is no other. */
export function votersOf({ answers }: Ballot): LabelEntry[] {
  const labels = answers.filter(({ kind }) => kind === "label");
  const blind = labels.filter(({ hindsight }) => !hindsight);
  return blind.length > 0 ? blind : labels;
}

/** The entry that a sample is known by until its answers are weighed, if it has any. It knows what any of them knew. */
export function leadOf(ballot: Ballot): LabelEntry | undefined {
  const { ruling, answers } = ballot;
  if (ruling) return ruling.kind === "undo" ? undefined : ruling;
  if (answers.length < 2) return answers[0];
  const voters = votersOf(ballot);
  if (voters.length < 2) return voters[0] ?? answers.at(-1);
  return { ...voters[voters.length - 1], knownAt: Math.max(...voters.map(({ knownAt }) => knownAt)) };
}

export function isDisputed(project: Project, ballot: Ballot): boolean {
  return new Set(votersOf(ballot).flatMap(({ classCode }) => classOf(project, classCode) ?? [])).size > 1;
}

/** Whether changing the sample's label would overrule somebody else. */
export function involvesOthers({ answers, ruling }: Ballot, analyst: string): boolean {
  return ruling !== undefined || answers.some((answer) => answer.analyst !== analyst);
}

/** How many answers were spent on a sample that still has one. */
export function costOf(ballot: Ballot | undefined): number {
  return ballot && leadOf(ballot) ? Math.max(1, ballot.answers.length) : 0;
}

export function costOfAll(ballots: Ballots): number {
  return ballots.values().reduce((total, ballot) => total + costOf(ballot), 0);
}
