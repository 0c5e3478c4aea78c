import type { Dataset } from "./dataset.ts";
import { classIndexOf } from "./classes.ts";
import { splitOf } from "./label-log.ts";

export interface Checkpoint {
  logPosition: number;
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
  const answered = new Set<string>();
  const training = new Set<string>();
  const marks: Checkpoint[] = [];
  for (const entry of log) {
    const teaches = classIndexOf(project, entry.classCode) >= 0 && splitOf(entry, project) === "train";
    answered[entry.kind === "undo" ? "delete" : "add"](entry.sample.id);
    training[teaches ? "add" : "delete"](entry.sample.id);
    if (training.size >= nextMark(marks.at(-1)?.labels ?? 0)) {
      marks.push({ logPosition: entry.position, labels: training.size, answers: answered.size });
    }
  }
  const present = { logPosition, labels: training.size, answers: answered.size };
  return present.labels > 0 ? [...marks.filter(({ labels }) => labels < present.labels), present] : [];
}
