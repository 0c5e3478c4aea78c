import type { Run } from "#lib/market/bursts.ts";
import type { Prints } from "#lib/market/trades.ts";

/** What a burst's own trades say. Moves are shares of the price, above zero where they go the burst's way. */
export interface BurstFacts {
  side: number;
  trades: number;
  /** Trades that share a time count as one order. */
  orders: number;
  volume: number;
  largest: number;
  averagePrice: number;
  durationMs: number;
  /** Its first price, and each one further its way than all before. */
  levels: number;
  /** From the trade before it to its last. */
  impact: number;
}

export function burstFacts({ time, price, size, side }: Prints, { first, last }: Run): BurstFacts {
  const way = side[first];
  let [orders, volume, turnover, largest, levels, furthest] = [0, 0, 0, 0, 0, -Infinity];
  for (let i = first; i <= last; i++) {
    if (i === first || time[i] > time[i - 1]) orders++;
    if (way * price[i] > furthest) levels++;
    furthest = Math.max(furthest, way * price[i]);
    largest = Math.max(largest, size[i]);
    volume += size[i];
    turnover += size[i] * price[i];
  }
  return {
    side: way,
    trades: last - first + 1,
    orders,
    volume,
    largest,
    averagePrice: turnover / volume,
    durationMs: time[last] - time[first],
    levels,
    impact: way * (price[last] / price[Math.max(0, first - 1)] - 1),
  };
}
