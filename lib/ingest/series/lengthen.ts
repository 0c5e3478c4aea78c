import { UserError } from "#lib/errors.ts";
import { sliceCandles, type Candles, type Market } from "#lib/market/candles.ts";
import { closeTime, formatInterval, MONTH, periodStart, type Interval } from "#lib/market/interval.ts";
import { resample } from "#lib/market/resample.ts";
import { countBefore, DAY } from "#lib/market/time.ts";

const PERIODS_COMPARED = 12;

/** Whether every shorter candle lies within one longer candle. */
export function canLengthen(from: Interval, to: Interval): boolean {
  if (to <= from) return false;
  return to % MONTH === 0
    ? DAY % from === 0 || (from % MONTH === 0 && to % from === 0)
    : to % from === 0 && from % MONTH !== 0;
}

/** A series at a longer interval, without a part period at either end. It takes over the given candles. */
export function lengthen({ candles, interval, breaks }: Market, longer: Interval): Market {
  if (!canLengthen(interval, longer)) {
    throw new UserError(
      "invalid",
      `${formatInterval(interval)} candles do not fit whole into ${formatInterval(longer)}. Choose a multiple of their interval.`,
    );
  }
  const jumps = breaks.map((time) => countBefore(candles.time, time));
  if (interval === DAY && opensOnTheEve(candles.time)) {
    candles.time.forEach((time, i, times) => (times[i] = periodStart(time, DAY) + DAY));
  }
  for (const at of jumps) levelPeriod(candles, at, longer);
  const merged = resample(candles, longer);

  // Markets close at weekends, so a period is whole if it is covered as fully as others are.
  const lateStart = (open: number) => candles.time[countBefore(candles.time, open)] - open;
  const earlyEnd = (open: number) => {
    const close = closeTime(open, longer);
    return close - closeTime(candles.time[countBefore(candles.time, close) - 1], interval);
  };
  const isWhole = ([edge, ...others]: number[], shortfall: (open: number) => number) =>
    shortfall(edge) <= Math.max(0, ...others.map(shortfall));
  const start = isWhole([...merged.time.subarray(0, PERIODS_COMPARED)], lateStart) ? 0 : 1;
  const end =
    merged.time.length - (isWhole([...merged.time.subarray(-PERIODS_COMPARED)].reverse(), earlyEnd) ? 0 : 1);
  if (end <= start)
    throw new UserError("invalid", `The series does not cover one whole ${formatInterval(longer)} candle.`);
  return {
    candles: sliceCandles(merged, start, end),
    interval: longer,
    breaks: [...new Set(jumps.map((at) => periodStart(candles.time[at], longer)))],
  };
}

/** East of Greenwich, and in forex, Monday's candle opens on Sunday in UTC, and none opens on a Friday. */
function opensOnTheEve(times: Float64Array): boolean {
  const weekdays = new Set(times.values().map((time) => new Date(time).getUTCDay()));
  return weekdays.has(0) && !weekdays.has(5) && times[0] % DAY !== 0;
}

/** Brings the part of a period before a split to the new level, so that the jump stays between candles. */
function levelPeriod({ time, open, high, low, close }: Candles, at: number, longer: Interval): void {
  const ratio = open[at] / close[at - 1];
  if (!(ratio > 0)) return;
  for (let i = countBefore(time, periodStart(time[at], longer)); i < at; i++) {
    for (const prices of [open, high, low, close]) prices[i] *= ratio;
  }
}
