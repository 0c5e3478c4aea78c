import { ratio } from "./ratios.ts";
import type { Tape } from "./tape.ts";

/** Prepares for a tape, and returns what reads the values at its end. */
export type Indicators = (tape: Tape, period: number) => () => number[];

/** Keeps ratios finite where a flat market lets an average fade to nothing. */
const LEAST_RANGE = 1e-9;

/** An exponential average at every slot. It starts as a plain mean, so the first value has no undue weight. */
function smoothed(values: Float64Array, rate: number): Float64Array {
  const means = new Float64Array(values.length);
  for (let i = 1; i < values.length; i++)
    means[i] = means[i - 1] + Math.max(rate, 1 / i) * (values[i] - means[i - 1]);
  return means;
}

function bySlot({ close }: Tape, value: (slot: number) => number): Float64Array {
  const values = new Float64Array(close.length);
  for (let slot = 1; slot < values.length; slot++) values[slot] = value(slot);
  return values;
}

function trueRanges(tape: Tape): Float64Array {
  const { high, low, close } = tape;
  return bySlot(tape, (i) => Math.max(high[i], close[i - 1]) - Math.min(low[i], close[i - 1]));
}

export const wilderNames = [
  "rsi",
  "adx",
  "di_spread",
  "atr_percent",
  "atr_vs_usual",
  "close_vs_ema",
  "momentum",
];

/** Wilder's indicators (1978), and two distances in units of his average true range. */
export const wilder: Indicators = (tape, period) => {
  const { high, low, close } = tape;
  const average = (value: (slot: number) => number): Float64Array =>
    smoothed(bySlot(tape, value), 1 / period);
  const gains = average((i) => Math.max(0, close[i] - close[i - 1]));
  const losses = average((i) => Math.max(0, close[i - 1] - close[i]));
  const directed = (ahead: number, against: number): number =>
    ahead > Math.max(0, against) + LEAST_RANGE ? ahead : 0;
  const up = average((i) => directed(high[i] - high[i - 1], low[i - 1] - low[i]));
  const down = average((i) => directed(low[i - 1] - low[i], high[i] - high[i - 1]));
  const strength = average((i) => ratio(Math.abs(up[i] - down[i]), up[i] + down[i] + LEAST_RANGE));
  const ranges = smoothed(trueRanges(tape), 1 / period);
  const trend = smoothed(close, 2 / (period + 1));
  return () => {
    const { end } = tape;
    const range = ranges[end] + LEAST_RANGE;
    return [
      50 + (50 * (gains[end] - losses[end])) / (gains[end] + losses[end] + LEAST_RANGE),
      100 * strength[end],
      (100 * (up[end] - down[end])) / range,
      100 * ranges[end],
      ratio(ranges[end], tape.meanRange(10 * period)),
      (close[end] - trend[end]) / range,
      tape.move(period) / range,
    ];
  };
};

export const macdNames = ["macd", "macd_histogram"];

/** Appel's 12, 26 and 9, in units of the average true range over `period`. */
export const macd: Indicators = (tape, period) => {
  const [fast, slow] = [12, 26].map((length) => smoothed(tape.close, 2 / (length + 1)));
  const line = bySlot(tape, (i) => fast[i] - slow[i]);
  const signal = smoothed(line, 2 / (9 + 1));
  const ranges = smoothed(trueRanges(tape), 1 / period);
  return () => {
    const { end } = tape;
    return [line[end], line[end] - signal[end]].map((gap) => gap / (ranges[end] + LEAST_RANGE));
  };
};
