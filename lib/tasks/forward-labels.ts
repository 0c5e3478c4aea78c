import type { ClassDraft, ForwardRule, TaskName } from "#lib/schemas/project.ts";
import type { Dataset } from "./dataset.ts";
import { forwardReturnAt, signalOf } from "./oracles.ts";
import { nearestStep } from "./scale.ts";
import type { Window } from "./windows.ts";

/** The source of a label that a rule made. */
export const FORWARD_RETURN = "forward-return";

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

/** Labels for the windows after each series' latest label whose forward return is now known. */
export function newForwardLabels(
  dataset: Dataset,
  { lookahead, threshold, stride }: ForwardRule,
): (Window & { classCode: number; value: number | null })[] {
  const { project, markets, log, steps } = dataset;
  return markets.flatMap((market, index) => {
    const latest = log.findLast(
      ({ source, sample }) => source === FORWARD_RETURN && sample.seriesId === project.series[index].id,
    );
    const labels = [];
    const first = latest ? dataset.windowOf(latest.sample).last + stride : project.window - 1;
    for (let last = first; last + lookahead < market.candles.time.length; last += stride) {
      const share = forwardReturnAt(market, last, lookahead);
      if (share === undefined) continue;
      // The signals were the first classes, so their codes are their places.
      const classCode = steps
        ? project.classes[nearestStep(steps, 100 * share)].code
        : signalOf(share, threshold);
      labels.push({ market: index, last, classCode, value: steps ? 100 * share : null });
    }
    return labels;
  });
}
