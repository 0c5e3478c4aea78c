import type { Matrix } from "../matrix.ts";
import { defineModel } from "./model.ts";
import { realNumber, wholeNumber } from "./settings.ts";
import { chancesByTally, tally, type Tally } from "./tally.ts";

export interface Pattern extends Tally {
  /** The open, high, low and close of each candle, oldest first, as ranks from 0. Equal prices share a rank. */
  ranks: number[];
}

/** A sample's last features are its last candles' prices. The first pattern with their ranks decides. */
export interface Patterns {
  /** In order of price, one that is no more than this above the one before it has the same rank. */
  tolerance: number;
  /** The longest first, then the commonest. */
  patterns: Pattern[];
  otherwise: Tally;
}

const PRICES = 4;
const MOST_CANDLES = 4;
const order = new Int32Array(PRICES * MOST_CANDLES);

/** The ranks of a row's last `count` features. */
function ranksOf({ columns, values }: Matrix, row: number, count: number, tolerance: number): number[] {
  const start = (row + 1) * columns - count;
  for (let i = 0; i < count; i++) {
    let at = i;
    for (; at > 0 && values[start + order[at - 1]] > values[start + i]; at--) order[at] = order[at - 1];
    order[at] = i;
  }
  const ranks = Array<number>(count).fill(0);
  for (let i = 1; i < count; i++) {
    const isHigher = values[start + order[i]] - values[start + order[i - 1]] > tolerance;
    ranks[order[i]] = ranks[order[i - 1]] + Number(isHigher);
  }
  return ranks;
}

function keyOf(ranks: number[]): string {
  return String.fromCharCode(...ranks);
}

export const candlePatterns = defineModel({
  name: "candle-patterns",
  summary: "Recurring orderings of the last few candles' prices. It reads no other features.",
  predicts: ["classes"],
  features: "orderings",
  readsNoOthers: true,
  settings: [
    wholeNumber("candles", "the most candles in a pattern", 1, MOST_CANDLES, 3),
    realNumber("tolerance", "how close prices count as equal, as a share of the mean range", 0, 2, 0.15),
    wholeNumber("support", "the fewest labels that must show a pattern", 1, 1000, 4),
  ],
  train(examples, { candles, tolerance, support }) {
    const { features, classes } = examples;
    const overall = tally(examples, classes.keys());
    const patterns: Pattern[] = [];
    for (let length = Math.min(candles, Math.floor(features.columns / PRICES)); length > 0; length--) {
      const ranks = (row: number): number[] => ranksOf(features, row, PRICES * length, tolerance);
      const common = [...Map.groupBy(classes.keys(), (row) => keyOf(ranks(row))).values()]
        .filter((rows) => rows.length >= support)
        .sort((a, b) => b.length - a.length);
      for (const rows of common) patterns.push({ ranks: ranks(rows[0]), ...tally(examples, rows, overall) });
    }
    return { tolerance, patterns, otherwise: overall };
  },
  restore({ tolerance, patterns, otherwise }: Patterns) {
    const byKey = new Map(patterns.map((pattern) => [keyOf(pattern.ranks), pattern]));
    const counts = [...new Set(patterns.map(({ ranks }) => ranks.length))];
    function match(features: Matrix, row: number): Tally {
      for (const count of counts) {
        const pattern = byKey.get(keyOf(ranksOf(features, row, count, tolerance)));
        if (pattern) return pattern;
      }
      return otherwise;
    }
    return {
      affordableRows: 20_000,
      predict: (features) =>
        chancesByTally(features.rows, otherwise.chances.length, (row) => match(features, row)),
    };
  },
});
