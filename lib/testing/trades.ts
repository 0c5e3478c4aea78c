import { randomIndex, randomNormal, seededRandom } from "#lib/learning/random.ts";
import { allocateRows } from "#lib/market/rows.ts";
import { BUY, noTrades, SELL, type Trades } from "#lib/market/trades.ts";

export interface SyntheticTrades {
  trades: Trades;
  /** The times of the informed orders. */
  informedAt: Set<number>;
}

/**
 * A seeded tape of small orders, large ones that the book absorbs, and large informed ones. These sweep
 * several levels, and the price then drifts their way.
 */
export function syntheticTrades(count: number, seed = 1): SyntheticTrades {
  const random = seededRandom(seed);
  const trades = allocateRows(noTrades, count);
  const informedAt = new Set<number>();
  let [time, bid, drift] = [Date.UTC(2024, 0, 1), 1_000_000, 0];
  for (let i = 0; i < count;) {
    time += 1 + Math.floor(-400 * Math.log(1 - random()));
    const side = random() < 0.5 ? BUY : SELL;
    const isLarge = random() < 0.06;
    const isInformed = isLarge && random() < 0.4;
    if (isInformed) informedAt.add(time);
    drift = isInformed ? side : 0.95 * drift;
    bid += Math.round(0.5 * randomNormal(random) + 0.5 * drift);
    for (let fills = isLarge ? 3 + randomIndex(6, random) : 1; fills > 0 && i < count; fills--, i++) {
      trades.time[i] = time;
      trades.price[i] = (bid + Number(side === BUY)) / 100;
      trades.size[i] = Math.ceil((isLarge ? 400 : 100) * Math.exp(0.7 * randomNormal(random))) / 1000;
      trades.side[i] = side;
      trades.tradeId[i] = i + 1;
      if (random() < (isInformed ? 0.85 : 0.05)) bid += side;
    }
  }
  return { trades, informedAt };
}

/** As Binance's spot archives have them, with no header. */
export function tradesToCsv({ time, price, size, side, tradeId }: Trades): string {
  const lineOf = (at: number, i: number): string =>
    `${tradeId[i]},${price[i]},${size[i]},${(price[i] * size[i]).toFixed(5)},${at},${side[i] === SELL ? "True" : "False"},True\n`;
  return Array.from(time, lineOf).join("");
}
