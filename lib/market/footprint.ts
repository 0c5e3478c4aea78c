import type { Run } from "./bursts.ts";
import { BUY, type Prints } from "./trades.ts";

const MOST_LEVELS = 26;
const MOST_DIGITS = 10;

/** Volume by price. A level holds the prices from its own up to the next. */
export interface Footprint {
  /** As many as its prices are quoted in. */
  decimals: number;
  /** Highest first. `inBurst` is the part of the volume that is the burst's. */
  levels: { price: number; bought: number; sold: number; inBurst: number }[];
}

export function footprintOf({ price, size, side }: Prints, burst: Run): Footprint {
  const decimals = decimalsOf(price);
  const units = price.map((each) => Math.round(each * 10 ** decimals));
  const [low, high] = [units.reduce((a, b) => Math.min(a, b)), units.reduce((a, b) => Math.max(a, b))];
  const step = roundStep(units.reduce(greatestDivisor) || 1, (high - low) / (MOST_LEVELS - 1));
  const top = Math.floor(high / step);
  const levels = Array.from({ length: top - Math.floor(low / step) + 1 }, (_, row) => ({
    price: ((top - row) * step) / 10 ** decimals,
    bought: 0,
    sold: 0,
    inBurst: 0,
  }));
  for (const [i, unit] of units.entries()) {
    const level = levels[top - Math.floor(unit / step)];
    level[side[i] === BUY ? "bought" : "sold"] += size[i];
    if (i >= burst.first && i <= burst.last) level.inBurst += size[i];
  }
  return { decimals, levels };
}

function decimalsOf(prices: Float64Array): number {
  const most = MOST_DIGITS - Math.ceil(Math.log10(prices[0]));
  const isWhole = (scaled: number): boolean => Math.abs(scaled - Math.round(scaled)) < 1e-11 * scaled;
  let decimals = 0;
  for (const price of prices) while (decimals < most && !isWhole(price * 10 ** decimals)) decimals++;
  return decimals;
}

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}

/** The least of 1, 2, 5, 10, 20… ticks that reaches `least`. */
function roundStep(tick: number, least: number): number {
  return [tick, 2 * tick, 5 * tick].find((step) => step >= least) ?? roundStep(10 * tick, least);
}
