import type { EpochMs } from "#lib/market/time.ts";
import type { LabelEntry } from "#lib/schemas/labels.ts";
import { cast, costOf, leadOf, type Ballots } from "./ballots.ts";
import { classIndexOf } from "./classes.ts";
import type { Dataset } from "./dataset.ts";
import { isRepeat, splitOf } from "./label-log.ts";

export interface Checkpoint {
  logPosition: number;
  /** Where the hold-out started then. */
  cut: EpochMs;
  /** Training labels. */
  labels: number;
  /** Every answer: tests, skips and further analysts cost time too. */
  answers: number;
}

/** Tens at first, then about 15% further each time, so that a long log needs few refits. */
function nextMark(labels: number): number {
  return 10 * Math.max(Math.floor(labels / 10) + 1, Math.floor(0.115 * labels));
}

/** The places in the log at which the curve has a point. The last is the present. */
export function checkpointsOf({ log, project, logPosition }: Dataset): Checkpoint[] {
  const ballots: Ballots = new Map();
  const leads = new Map<string, LabelEntry>();
  const teaches = (entry: LabelEntry | undefined, cut: EpochMs): number =>
    Number(
      entry !== undefined &&
        classIndexOf(project, entry.classCode) >= 0 &&
        splitOf(entry, { series: project.series, cut }) === "train",
    );
  const countAt = (cut: EpochMs): number =>
    leads.values().reduce((count, entry) => count + teaches(entry, cut), 0);
  const marks: Checkpoint[] = [];
  let [cut, labels, given] = [NaN, 0, 0];
  for (const entry of log.filter((each) => !isRepeat(each))) {
    const cutThen =
      project.cutMoves.find((move) => move.logPosition >= entry.position)?.previous ?? project.cut;
    if (cutThen !== cut) [cut, labels] = [cutThen, countAt(cutThen)];
    const { id } = entry.sample;
    const before = costOf(ballots.get(id));
    cast(ballots, entry);
    const lead = leadOf(ballots.get(id)!);
    given += costOf(ballots.get(id)) - before;
    labels += teaches(lead, cut) - teaches(leads.get(id), cut);
    if (lead) leads.set(id, lead);
    else leads.delete(id);
    if (labels >= nextMark(marks.at(-1)?.labels ?? 0))
      marks.push({ logPosition: entry.position, cut, labels, answers: given });
  }
  const present = { logPosition, cut: project.cut, labels: countAt(project.cut), answers: given };
  return present.labels > 0 ? [...marks.filter((mark) => mark.labels < present.labels), present] : [];
}
