import { featureSets } from "#lib/features/registry.ts";
import { spreadWindows } from "./frame.ts";
import type { Task } from "./task.ts";

const MOST_WINDOWS_IN_RANGE = 8;

export const regime: Task = {
  name: "regime",
  title: "Regimes",
  summary: "Say what state the market is in over a window of candles.",
  reads: "candles",
  tables: ["labels", "features", "spans", "candles"],
  featureSets,
  classes: [
    {
      name: "trending up",
      colour: "#26a69a",
      definition: "Higher highs and higher lows carry the price clearly above where the window began.",
      mirror: "trending down",
    },
    {
      name: "trending down",
      colour: "#ef5350",
      definition: "Lower highs and lower lows carry the price clearly below where the window began.",
      mirror: "trending up",
    },
    {
      name: "ranging",
      colour: "#5b8def",
      definition: "The price turns back and forth inside a band, with candles of usual size or smaller.",
      mirror: "ranging",
    },
    {
      name: "volatile",
      colour: "#e0a030",
      definition: "Swings and candles are much larger than those before the window, in either direction.",
      mirror: "volatile",
    },
  ],
  laterCandles: () => 0,
  pool: ({ train }) => spreadWindows(train),
  strata: ({ test }) => [spreadWindows(test)],
  testSpacing: (window) => window,

  windowsOfRange({ first, last }, window) {
    const covered = (last - first + 1) / window;
    const count = Math.min(MOST_WINDOWS_IN_RANGE, Math.max(1, Math.floor(2 * covered - 1)));
    const step = count > 1 ? (last - first + 1 - window) / (count - 1) : 0;
    // A range counts for more as it grows, but never for more than three answers.
    const weight = Math.min(covered, Math.sqrt(covered), 3) / count;
    return Array.from({ length: count }, (_, index) => ({ last: Math.round(last - index * step), weight }));
  },
};
