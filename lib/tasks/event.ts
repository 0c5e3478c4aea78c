import { moves } from "#lib/features/moves.ts";
import { featureSets } from "#lib/features/registry.ts";
import { Tape } from "#lib/features/tape.ts";
import { unusualMoves } from "#lib/features/unusual-moves.ts";
import type { Market } from "#lib/market/candles.ts";
import { steepestRun } from "#lib/market/move.ts";
import { rangeLength, spreadWindows } from "./frame.ts";
import type { Frame, IndexRange, Task } from "./task.ts";
import { packWindows, type Window } from "./windows.ts";

/** The strata hold the most unusual tenth of the candidates, the next fifth, and the rest. */
const STRATUM_EDGES = [0.1, 0.3];

const NO_EVENT = "none";

export const USUAL_OVER = 256;

export const event: Task = {
  name: "event",
  title: "Events",
  summary: "Confirm or reject rare moves, such as flash crashes and squeezes.",
  reads: "candles",
  tables: ["labels", "features", "events", "candles"],
  featureSets: [moves, ...featureSets.filter((set) => set !== moves)],
  classes: [
    { name: NO_EVENT, key: "x", colour: "#8b93a5", definition: "An ordinary move.", mirror: NO_EVENT },
    {
      name: "flash crash",
      key: "1",
      colour: "#ef5350",
      definition: "A fall many times the usual size, within a few candles.",
      mirror: "short squeeze",
    },
    {
      name: "short squeeze",
      key: "2",
      colour: "#26a69a",
      definition: "A rise many times the usual size, within a few candles.",
      mirror: "flash crash",
    },
    {
      name: "liquidation cascade",
      key: "3",
      colour: "#e0a030",
      definition: "Waves of forced trades: steps in one direction, each on a burst of volume.",
      mirror: "liquidation cascade",
    },
    {
      name: "breakout",
      key: "4",
      colour: "#5b8def",
      definition: "The price leaves a range that had held, either way, and stays out.",
      mirror: "breakout",
    },
  ],
  firstClass: NO_EVENT,
  laterCandles: (window) => Math.ceil(window / 4),

  // Thinning a long series evenly would step over events.
  pool(frame) {
    const sizes = new Map<number, Float32Array>();
    return spreadWindows(frame.train, undefined, (market, { first, last }) => {
      if (first === last) return last;
      const range = frame.train[market];
      const all = sizes.getOrInsertComputed(market, () => moveSizes(frame, market, range));
      const stretch = all.subarray(first - range.first, last + 1 - range.first);
      return first + stretch.indexOf(Math.max(...stretch));
    });
  },

  strata: (frame) => stratify(frame, frame.test).map(packWindows),
  testSpacing: () => 1,
  windowsOfRange: ({ last }) => [{ last, weight: 1 }],
  proposeRange: (candles, window) => steepestRun(candles, window - 1, Math.ceil(window / 4)),
};

/** One candle's usual change in price, up to the candle before `first`. */
export function usualVolatility(market: Market, first: number): number {
  const last = Math.max(0, first - 1);
  const from = Math.max(0, last - USUAL_OVER + 1);
  const tape = new Tape(market, from, last, false);
  tape.end = last - from + 1;
  return tape.volatility(USUAL_OVER);
}

function moveSizes({ sources, window }: Frame, market: number, range: IndexRange): Float32Array {
  const lasts = new Int32Array(rangeLength(range)).map((_, row) => range.first + row);
  return unusualMoves(sources[market] as Market, lasts, window).values.map(Math.abs);
}

/** The windows whose move is the largest for half a window either side, so that an event has just one. */
function candidatesIn(frame: Frame, ranges: readonly IndexRange[]): (Window & { size: number })[] {
  const reach = Math.ceil(frame.window / 2);
  return ranges.flatMap((range, market) => {
    const sizes = moveSizes(frame, market, range);
    const peaks = [];
    for (let row = 0; row < sizes.length; row++) {
      let distance = 1;
      while (
        distance <= reach &&
        !(sizes[row - distance] >= sizes[row] || sizes[row + distance] > sizes[row])
      )
        distance++;
      if (distance > reach) peaks.push({ market, last: range.first + row, size: sizes[row] });
    }
    return peaks;
  });
}

/**
 * Candidates by the size of their move, at edges set by the hold-out. No label or model has a say,
 * so the same test labels measure every model.
 */
export function stratify(frame: Frame, ranges: readonly IndexRange[]): Window[][] {
  const ranked = candidatesIn(frame, frame.test).toSorted((a, b) => b.size - a.size);
  const edges = STRATUM_EDGES.map((share) => ranked[Math.floor(share * ranked.length)]?.size ?? 0);
  const strata: Window[][] = [[], ...edges.map(() => [])];
  for (const candidate of candidatesIn(frame, ranges)) {
    strata[edges.filter((edge) => candidate.size < edge).length].push(candidate);
  }
  return strata;
}
