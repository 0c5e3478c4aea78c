import { sum } from "#lib/learning/evaluation/confusion.ts";
import { countClosed, endsOf, startsOf, type Source } from "#lib/market/source.ts";
import { countBefore, countUpTo, type EpochMs } from "#lib/market/time.ts";
import type { Frame, IndexRange } from "./task.ts";
import type { Windows } from "./windows.ts";

export const TRAINING_SHARE = 0.7;
const LEAST_TRAINING_SHARE = 0.6;

/** Windows a candle apart are near copies, so a larger pool would cost time and teach nothing more. */
const MOST_WINDOWS = 250_000;

/** The time before which 70% of all the series' windows end. One cut serves them all: markets move together. */
export function chooseCut(timesBySeries: readonly Float64Array[], window: number): EpochMs {
  const ends = timesBySeries.map((times) => times.subarray(window - 1)).filter(({ length }) => length > 0);
  const wanted = TRAINING_SHARE * ends.reduce((count, times) => count + times.length, 0);
  let low = Math.min(...ends.map((times) => times[0]));
  let high = Math.max(...ends.map((times) => times[times.length - 1]));
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (ends.reduce((count, times) => count + countUpTo(times, middle), 0) > wanted) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** A new project's cut. Undefined if that would leave nothing to train on. */
export function firstCut(sources: readonly Source[], window: number, later: number): EpochMs | undefined {
  const cut = chooseCut(sources.map(endsOf), window);
  return frameOf(sources, window, later, cut).train.some((range) => rangeLength(range) > 0) ? cut : undefined;
}

/** Where the cut should move to once new candles have left more than 40% of the windows after it. */
export function rolledCut(sources: readonly Source[], window: number, cut: EpochMs): EpochMs | undefined {
  const times = sources.map(endsOf);
  const windowsUpTo = (time: EpochMs): number =>
    sum(times.map((each) => countUpTo(each.subarray(window - 1), time)));
  return windowsUpTo(cut) < LEAST_TRAINING_SHARE * windowsUpTo(Infinity)
    ? chooseCut(times, window)
    : undefined;
}

/** A training window, and the later candles shown with it, close by the cut. A test window opens after it. */
export function frameOf(sources: readonly Source[], window: number, later: number, cut: EpochMs): Frame {
  return {
    sources,
    window,
    train: sources.map((source) => ({ first: window - 1, last: countClosed(source, cut) - 1 - later })),
    test: sources.map(startsOf).map((time) => ({
      first: countBefore(time, cut) + window - 1,
      last: time.length - 1 - later,
    })),
  };
}

export function rangeLength({ first, last }: IndexRange): number {
  return Math.max(0, last - first + 1);
}

type Choose = (market: number, stretch: IndexRange) => number;

/** The windows that end in each market's range. Past `most` of them, `choose` takes one from each stretch. */
export function spreadWindows(ranges: readonly IndexRange[], most = MOST_WINDOWS, choose?: Choose): Windows {
  return windowsEvery(Math.ceil(sum(ranges.map(rangeLength)) / most) || 1, ranges, choose);
}

/** The same, on a grid that mostly stays put as the ranges grow. */
export function steadyWindows(ranges: readonly IndexRange[], most: number): Windows {
  return windowsEvery(2 ** Math.max(0, Math.ceil(Math.log2(sum(ranges.map(rangeLength)) / most))), ranges);
}

function windowsEvery(
  stride: number,
  ranges: readonly IndexRange[],
  choose: Choose = (_, stretch) => stretch.last,
): Windows {
  const count = ranges.reduce((total, range) => total + Math.ceil(rangeLength(range) / stride), 0);
  const windows = { market: new Uint16Array(count), last: new Int32Array(count) };
  let row = 0;
  for (const [market, range] of ranges.entries()) {
    for (let first = range.first; first <= range.last; first += stride) {
      windows.market[row] = market;
      windows.last[row++] = choose(market, { first, last: Math.min(range.last, first + stride - 1) });
    }
  }
  return windows;
}
