import { UserError } from "#lib/errors.ts";
import type { Market } from "#lib/market/candles.ts";
import { countBefore, countUpTo, type EpochMs } from "#lib/market/time.ts";
import type { TaskName } from "#lib/schemas/project.ts";
import { mirrorByNames } from "./mirror-names.ts";
import type { LabelledWindow } from "./windows.ts";

/** Stands in for the analyst in a simulation. */
export interface Oracle {
  /** Scores need none. */
  classNames: string[];
  labels: readonly LabelledWindow[];
  /** How many candles after a window its answer depends on. Training windows are purged by as many. */
  lookahead: number;
  /** Caveats for whoever reads the result. */
  notes: string[];
}

const NO_EVENT = "none";
const MOST_CLASSES = 20;

export function classesAmong(names: readonly string[], task: TaskName): string[] {
  const sorted = [...new Set(names)].sort();
  if (sorted.length > MOST_CLASSES) {
    throw new UserError(
      "invalid",
      `The answers hold ${sorted.length} different labels, and the most is ${MOST_CLASSES}. Check that the label column holds classes.`,
    );
  }
  if (task === "event" && !sorted.includes(NO_EVENT)) {
    throw new UserError(
      "invalid",
      `No row of the truth file says "${NO_EVENT}". Give that label to the windows without an event.`,
    );
  }
  return task === "event" ? [...new Set([NO_EVENT, ...sorted])] : sorted;
}

/** Each row gives the class or score of the window whose last candle opens at its time. Names become lower case. */
export function truthOracle(
  { candles }: Market,
  truth: { times: readonly EpochMs[]; labels: readonly string[] },
  task: TaskName,
): Oracle {
  const names = truth.labels.map((label) => label.toLowerCase());
  const classNames = task === "score" ? [] : classesAmong(names, task);
  const answerOf = (name: string) =>
    task === "score" ? { classIndex: 0, value: Number(name) } : { classIndex: classNames.indexOf(name) };
  const labels = truth.times.flatMap((time, row) => {
    const last = countBefore(candles.time, time);
    return candles.time[last] === time ? [{ market: 0, last, ...answerOf(names[row]), weight: 1 }] : [];
  });
  if (labels.length === 0) {
    throw new UserError(
      "invalid",
      "No time in the truth file is the open time of a candle. Check that both files cover the same dates, in the same time zone.",
    );
  }
  const unmatched = truth.times.length - labels.length;
  const notes =
    unmatched > 0 ? [`Truth rows left out because no candle opens at their time: ${unmatched}.`] : [];
  return { classNames, labels, lookahead: 0, notes };
}

/** Undefined across a split or a contract roll, whose jump is no return, and from a price of zero. */
export function forwardReturnAt(
  { candles: { time, close }, breaks }: Market,
  last: number,
  lookahead: number,
): number | undefined {
  const isBroken = countUpTo(breaks, time[last + lookahead]) > countUpTo(breaks, time[last]);
  return isBroken || close[last] === 0
    ? undefined
    : (close[last + lookahead] - close[last]) / Math.abs(close[last]);
}

/** 0 to buy, 1 to hold and 2 to sell. */
export function signalOf(forwardReturn: number, threshold: number): number {
  return forwardReturn > threshold ? 0 : forwardReturn < -threshold ? 2 : 1;
}

/** Buy or sell where the close moves by more than `threshold` within `lookahead` candles; otherwise hold. */
export function forwardReturnOracle(
  markets: readonly Market[],
  lookahead: number,
  threshold: number,
): Oracle {
  const labels: LabelledWindow[] = [];
  markets.forEach((each, market) => {
    for (let last = 0; last + lookahead < each.candles.time.length; last++) {
      const share = forwardReturnAt(each, last, lookahead);
      if (share !== undefined)
        labels.push({ market, last, classIndex: signalOf(share, threshold), weight: 1 });
    }
  });
  return { classNames: ["buy", "hold", "sell"], labels, lookahead, notes: [] };
}

/** The move of the close over the next `lookahead` candles, in per cent. */
export function forwardScoreOracle(markets: readonly Market[], lookahead: number): Oracle {
  const { labels, ...rest } = forwardReturnOracle(markets, lookahead, 0);
  const scored = labels.map((label) => ({
    ...label,
    classIndex: 0,
    value: 100 * forwardReturnAt(markets[label.market], label.last, lookahead)!,
  }));
  return { ...rest, classNames: [], labels: scored };
}

/** `lookahead` is the most later candles that the analyst was shown with a sample. */
export function ownLabelsOracle(
  classNames: string[],
  labels: readonly LabelledWindow[],
  lookahead: number,
): Oracle {
  const bias =
    "These labels were mostly chosen by the learner, so they are harder than typical samples. Scores on them run low, and random picks among them do better than random picks from the whole series would.";
  return { classNames, labels, lookahead, notes: [bias] };
}

/**
 * Each class's index once prices are flipped, from pairs written as `up:down`. The others stay themselves.
 * Without pairs the names decide, as in a new project, and `none` turns mirroring off.
 */
export function pairedMirror(pairs: readonly string[], classNames: readonly string[]): number[] | undefined {
  if (pairs.length === 0) return classNames.length > 0 ? mirrorByNames(classNames) : undefined;
  if (pairs.join() === "none") return undefined;
  if (classNames.length === 0) {
    if (pairs.join() === "sign") return [0];
    throw new UserError(
      "invalid",
      'Scores have no classes to swap. Write "sign" if a score changes sign when prices are flipped.',
    );
  }
  const mirror = [...classNames.keys()];
  for (const pair of pairs) {
    const indices = pair.split(":").map((name) => classNames.indexOf(name.trim().toLowerCase()));
    const [one, other] = indices;
    if (indices.length !== 2 || one === other || indices.some((index) => mirror[index] !== index)) {
      throw new UserError(
        "invalid",
        `Cannot mirror "${pair}". Write two classes as first:second, using each class once. Choose from: ${classNames.join(", ")}.`,
      );
    }
    [mirror[one], mirror[other]] = [other, one];
  }
  return mirror;
}
