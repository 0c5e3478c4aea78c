import {
  allocateCandles,
  candleAt,
  candleFields,
  sliceCandles,
  type Candle,
  type Candles,
} from "#lib/market/candles.ts";
import type { Interval } from "#lib/market/interval.ts";

/** How new candles stand to stored ones. */
export interface Comparison {
  added: number;
  unchanged: number;
  conflicts: number;
  /** The first few conflicts. */
  examples: { stored: Candle; incoming: Candle }[];
  /** Added candles that overlap a stored one, as they do when the zone is wrong. */
  misaligned: number;
}

const EXAMPLES = 20;
const ROUNDING = 1e-9;

export function compareCandles(stored: Candles, incoming: Candles, interval: Interval): Comparison {
  const comparison: Comparison = { added: 0, unchanged: 0, conflicts: 0, examples: [], misaligned: 0 };
  let at = 0;
  for (let i = 0; i < incoming.time.length; i++) {
    const time = incoming.time[i];
    while (stored.time[at] < time) at++;
    if (stored.time[at] !== time) {
      comparison.added++;
      if (stored.time[at] - time < 0.9 * interval || time - stored.time[at - 1] < 0.9 * interval)
        comparison.misaligned++;
    } else if (candleFields.every((field) => agree(stored[field][at], incoming[field][i])))
      comparison.unchanged++;
    else if (comparison.conflicts++ < EXAMPLES) {
      comparison.examples.push({ stored: candleAt(stored, at), incoming: candleAt(incoming, i) });
    }
  }
  return comparison;
}

/** `close 101 → 102, volume 5 → 7` */
export function describeConflict({ stored, incoming }: Comparison["examples"][number]): string {
  const fields = candleFields.filter((field) => !agree(stored[field], incoming[field]));
  return fields.map((field) => `${field} ${stored[field]} → ${incoming[field]}`).join(", ");
}

function agree(a: number, b: number): boolean {
  return Math.abs(a - b) <= ROUNDING * Math.abs(a);
}

/** The candles of both, in order. Where both have a time, `winner`'s candle stands. */
export function mergeCandles(winner: Candles, other: Candles): Candles {
  if (other.time.length === 0) return winner;
  if (winner.time.length === 0) return other;
  const merged = allocateCandles(winner.time.length + other.time.length);
  let count = 0;
  for (const field of candleFields) {
    const [target, first, second] = [merged[field], winner[field], other[field]];
    count = 0;
    for (let w = 0, o = 0; w < first.length || o < second.length;) {
      if (w === first.length || other.time[o] < winner.time[w]) target[count++] = second[o++];
      else {
        if (other.time[o] === winner.time[w]) o++;
        target[count++] = first[w++];
      }
    }
  }
  return sliceCandles(merged, 0, count);
}
