import { closeTime } from "#lib/market/interval.ts";
import type { LabelEntry } from "#lib/schemas/labels.ts";
import type { ClassDraft, ForwardRule, TaskName } from "#lib/schemas/project.ts";
import type { Dataset } from "./dataset.ts";
import { FORWARD_RETURN } from "./label-log.ts";
import { forwardReturnAt, signalOf } from "./oracles.ts";
import { nearestStep } from "./scale.ts";
import type { Window } from "./windows.ts";

/** A walk-forward export refits at every tenth label, so more would cost minutes and teach little. */
const LABELS_AT_FIRST = 1500;

const signals: ClassDraft[] = [
  { name: "buy", colour: "#26a69a", definition: "The close then rose by more than the threshold." },
  { name: "hold", colour: "#8b93a5", definition: "The close stayed within the threshold." },
  { name: "sell", colour: "#ef5350", definition: "The close then fell by more than the threshold." },
];

const percentSteps: ClassDraft[] = ["-100", "-5", "-1", "0", "1", "5", "100"].map((name) => ({
  name,
  definition: "The forward return, in per cent.",
}));

export function forwardClasses(task: TaskName): ClassDraft[] {
  return task === "score" ? percentSteps : signals;
}

/** At least the look-ahead, so that no two labels share a candle's return. */
export function forwardStride(candles: number, lookahead: number): number {
  return Math.max(lookahead, Math.ceil(candles / LABELS_AT_FIRST));
}

type Verdict = Pick<LabelEntry, "knownAt" | "classCode" | "value">;

/** Undefined where the return is not known yet, or crosses a split. */
function verdictOn(
  { project, markets, steps }: Dataset,
  { lookahead, threshold }: ForwardRule,
  { market, last }: Window,
): Verdict | undefined {
  const { candles, interval } = markets[market];
  const share =
    last + lookahead < candles.time.length ? forwardReturnAt(markets[market], last, lookahead) : undefined;
  if (share === undefined) return undefined;
  return {
    knownAt: closeTime(candles.time[last + lookahead], interval),
    // The signals were the first classes, so their codes are their places.
    classCode: steps ? project.classes[nearestStep(steps, 100 * share)].code : signalOf(share, threshold),
    value: steps ? 100 * share : null,
  };
}

/** Labels for the windows after each series' latest label whose forward return is now known. */
export function newForwardLabels(dataset: Dataset, rule: ForwardRule): (Window & Verdict)[] {
  const { project, markets, log } = dataset;
  return markets.flatMap(({ candles }, market) => {
    const latest = log
      .filter(
        ({ source, sample }) => source === FORWARD_RETURN && sample.seriesId === project.series[market].id,
      )
      .reduce((last, { sample }) => Math.max(last, dataset.windowOf(sample).last), -1);
    const labels = [];
    for (
      let last = latest < 0 ? project.window - 1 : latest + rule.stride;
      last < candles.time.length;
      last += rule.stride
    ) {
      const verdict = verdictOn(dataset, rule, { market, last });
      if (verdict) labels.push({ market, last, ...verdict });
    }
    return labels;
  });
}

/** Entries that bring the rule's own labels into line with candles that were corrected or filled in since. */
export function correctedForwardLabels(dataset: Dataset, rule: ForwardRule): LabelEntry[] {
  return [...dataset.ballots.values()]
    .map(({ latest }) => latest)
    .filter(({ source, analyst }) => source === FORWARD_RETURN && analyst === FORWARD_RETURN)
    .flatMap((label): LabelEntry[] => {
      const verdict = verdictOn(dataset, rule, dataset.windowOf(label.sample));
      if (!verdict)
        return label.kind === "undo" ? [] : [{ ...label, kind: "undo", classCode: null, value: null }];
      const isSame =
        verdict.knownAt === label.knownAt &&
        verdict.value === label.value &&
        (label.value !== null || verdict.classCode === label.classCode);
      return isSame ? [] : [{ ...label, ...verdict, kind: "label" }];
    });
}
