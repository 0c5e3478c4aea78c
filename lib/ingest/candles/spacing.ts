import { closeTime, MONTH, periodStart, type Interval } from "#lib/market/interval.ts";
import { DAY, HOUR, MINUTE, SECOND, type EpochMs } from "#lib/market/time.ts";

const MEAN_MONTH = (365.25 * DAY) / 12;
const MAX_SAMPLED_STEPS = 200_000;
const LISTED_GAPS = 10;

/** Irons out calendar months, changes of the clocks, and stamps that are a moment late. */
function nominalStep(step: number): Interval {
  if (step >= 26 * DAY) return Math.round(step / MEAN_MONTH) * MONTH;
  if (step >= 23 * HOUR && Math.abs(step - Math.round(step / DAY) * DAY) <= HOUR)
    return Math.round(step / DAY) * DAY;
  return step >= MINUTE / 2 ? Math.round(step / SECOND) * SECOND : step;
}

/** The commonest step; in a thinly traded series, the shortest common one. Undefined for one candle. */
export function findInterval(times: Float64Array): Interval | undefined {
  const counts = new Map<Interval, number>();
  const stride = Math.ceil(times.length / MAX_SAMPLED_STEPS);
  let total = 0;
  for (let i = 1; i < times.length; i += stride, total++) {
    const step = nominalStep(times[i] - times[i - 1]);
    counts.set(step, (counts.get(step) ?? 0) + 1);
  }
  const ranked = [...counts].sort((a, b) => b[1] - a[1] || a[0] - b[0]);
  if (ranked.length === 0) return undefined;
  const [commonest, count] = ranked[0];
  if (count > total / 2) return commonest;
  return Math.min(
    commonest,
    ...ranked.filter(([step, n]) => n >= 0.02 * total && commonest % step === 0).map(([step]) => step),
  );
}

/** Moves times that mark a candle's end to its start. `09:59:59.999` counts as ten o'clock. */
export function shiftToOpens(times: Float64Array, interval: Interval): void {
  const unit = interval >= MINUTE ? MINUTE : Math.min(interval, SECOND);
  for (let i = 0; i < times.length; i++) {
    const close = Math.ceil(times[i] / unit) * unit;
    times[i] = interval % MONTH === 0 ? periodStart(close - interval + MONTH / 2, MONTH) : close - interval;
  }
}

export interface Gaps {
  count: number;
  /** From the close of one candle to the open of the next. */
  longest: { from: EpochMs; to: EpochMs }[];
  /** Candles that open well before the one before them has closed. */
  overlaps: number;
}

export function findGaps(times: Float64Array, interval: Interval): Gaps {
  const gaps: Gaps = { count: 0, longest: [], overlaps: 0 };
  let shortestListed = 0;
  for (let i = 1; i < times.length; i++) {
    const from = closeTime(times[i - 1], interval);
    const length = times[i] - from;
    if (length < -interval / 2) gaps.overlaps++;
    if (length <= interval / 2) continue;
    gaps.count++;
    if (length <= shortestListed) continue;
    gaps.longest.push({ from, to: times[i] });
    gaps.longest.sort((a, b) => b.to - b.from - (a.to - a.from));
    const dropped = gaps.longest.splice(LISTED_GAPS)[0];
    if (dropped) shortestListed = dropped.to - dropped.from;
  }
  return gaps;
}
