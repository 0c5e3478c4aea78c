import type { EpochMs } from "#lib/market/time.ts";
import type { LabelEntry } from "#lib/schemas/labels.ts";
import { classIndexOf } from "./classes.ts";
import type { Dataset } from "./dataset.ts";
import { isRepeat, splitOf } from "./label-log.ts";

export interface Checkpoint {
  logPosition: number;
  /** Where the hold-out started then. */
  cut: EpochMs;
  /** Training labels. */
  labels: number;
  /** Every answer: tests and skips cost time too. */
  answers: number;
}

/** Tens at first, then about 15% further each time, so that a long log needs few refits. */
function nextMark(labels: number): number {
  return 10 * Math.max(Math.floor(labels / 10) + 1, Math.floor(0.115 * labels));
}

/** The places in the log at which the curve has a point. The last is the present. */
export function checkpointsOf({ log, project, logPosition }: Dataset): Checkpoint[] {
  const answers = new Map<string, LabelEntry>();
  const teaches = (entry: LabelEntry | undefined, cut: EpochMs): number =>
    Number(
      entry !== undefined &&
        classIndexOf(project, entry.classCode) >= 0 &&
        splitOf(entry, { series: project.series, cut }) === "train",
    );
  const countAt = (cut: EpochMs): number =>
    answers.values().reduce((count, entry) => count + teaches(entry, cut), 0);
  const marks: Checkpoint[] = [];
  let [cut, labels] = [NaN, 0];
  for (const entry of log.filter((each) => !isRepeat(each))) {
    const cutThen =
      project.cutMoves.find((move) => move.logPosition >= entry.position)?.previous ?? project.cut;
    if (cutThen !== cut) [cut, labels] = [cutThen, countAt(cutThen)];
    labels += teaches(entry, cut) - teaches(answers.get(entry.sample.id), cut);
    if (entry.kind === "undo") answers.delete(entry.sample.id);
    else answers.set(entry.sample.id, entry);
    if (labels >= nextMark(marks.at(-1)?.labels ?? 0))
      marks.push({ logPosition: entry.position, cut, labels, answers: answers.size });
  }
  const present = { logPosition, cut: project.cut, labels: countAt(project.cut), answers: answers.size };
  return present.labels > 0 ? [...marks.filter((mark) => mark.labels < present.labels), present] : [];
}
