import { randomNormal, seededRandom } from "#lib/learning/random.ts";
import { allocateCandles, fromRows, toRows, type Candles, type Market } from "#lib/market/candles.ts";
import { HOUR, toIso } from "#lib/market/time.ts";

const REGIME_LENGTH = 150;
const regimes = [
  { name: "trending up", drift: 0.003, noise: 0.004, pull: 0 },
  { name: "ranging", drift: 0, noise: 0.003, pull: 0.2 },
  { name: "trending down", drift: -0.003, noise: 0.004, pull: 0 },
  { name: "volatile", drift: 0, noise: 0.02, pull: 0.1 },
];

/** The regime that `syntheticMarket` planted at a candle. */
export function plantedRegime(index: number): (typeof regimes)[number] {
  return regimes[Math.floor(index / REGIME_LENGTH) % regimes.length];
}

/** A seeded market that cycles through the four default regimes. */
export function syntheticMarket(
  count: number,
  { seed = 1, interval = HOUR, start = Date.UTC(2020, 0, 1) } = {},
): Market {
  const random = seededRandom(seed);
  const candles = allocateCandles(count);
  let level = 0;
  let anchor = 0;
  for (let i = 0; i < count; i++) {
    const { drift, noise, pull } = plantedRegime(i);
    // Shrinking towards zero keeps a series of millions of candles at a sane price.
    if (i % REGIME_LENGTH === 0) anchor = 0.98 * level;
    const open = level;
    level += drift + pull * (anchor - level) + noise * randomNormal(random);
    candles.time[i] = start + i * interval;
    candles.open[i] = price(open);
    candles.close[i] = price(level);
    candles.high[i] = price(Math.max(open, level) + noise * random());
    candles.low[i] = price(Math.min(open, level) - noise * random());
    candles.volume[i] = Math.round(1e5 * noise * (0.5 + random()));
  }
  return { candles, interval, breaks: [] };
}

/** A quiet random walk with a 12% fall, over three candles, starting at each of the given indices. */
export function marketWithCrashes(count: number, crashes: readonly number[]): Market {
  const random = seededRandom(count);
  const falling = new Set(crashes.flatMap((index) => [index, index + 1, index + 2]));
  let level = 0;
  const rows = Array.from({ length: count }, (_, i) => {
    const open = price(level);
    const close = price((level += falling.has(i) ? Math.log(0.88) / 3 : 0.002 * randomNormal(random)));
    const [high, low] = [Math.max(open, close), Math.min(open, close)];
    return {
      time: Date.UTC(2020, 0, 1) + i * HOUR,
      open,
      high,
      low,
      close,
      volume: falling.has(i) ? 900 : 100,
    };
  });
  return { candles: fromRows(rows), interval: HOUR, breaks: [] };
}

/** Hourly candles in which each return leans by `lean` towards the last twelve's mean. At 0 nothing is predictable. */
export function randomWalk(count: number, seed: number, lean = 0): Market {
  const random = seededRandom(seed);
  const levels = [0];
  const rows = Array.from({ length: count }, (_, i) => {
    const drift = (lean * (levels[i] - levels[Math.max(0, i - 12)])) / 12;
    levels.push(levels[i] + drift + 0.005 * randomNormal(random));
    const [open, close] = [levels[i], levels[i + 1]];
    return {
      time: Date.UTC(2020, 0, 1) + i * HOUR,
      open: price(open),
      high: price(Math.max(open, close) + 0.003 * random()),
      low: price(Math.min(open, close) - 0.003 * random()),
      close: price(close),
      volume: Math.round(100 + 100 * random()),
    };
  });
  return { candles: fromRows(rows), interval: HOUR, breaks: [] };
}

function price(level: number): number {
  return Math.round(1e6 * Math.exp(level)) / 100;
}

export function candlesToCsv(candles: Candles): string {
  const lines = toRows(candles).map(({ time, open, high, low, close, volume }) =>
    [toIso(time), open, high, low, close, volume].join(","),
  );
  return ["time,open,high,low,close,volume", ...lines, ""].join("\n");
}

/**
 * A stationary market whose volatility clusters (GARCH). From the candle `change.from` on, its volatility is
 * multiplied by `change.scale`, and each return carries on `change.momentum` of the one before.
 */
export function stationaryMarket(
  count: number,
  seed: number,
  change = { from: count, scale: 1, momentum: 0 },
): Market {
  const random = seededRandom(seed, count);
  let [level, variance, move] = [0, 1, 0];
  const rows = Array.from({ length: count }, (_, i) => {
    const { scale, momentum } = i < change.from ? { scale: 1, momentum: 0 } : change;
    const shock = Math.sqrt(variance) * randomNormal(random);
    variance = 0.03 + 0.07 * shock ** 2 + 0.9 * variance;
    move = momentum * move + 0.004 * scale * Math.sqrt(1 - momentum ** 2) * shock;
    const [from, to, wick] = [level, (level += move), 0.002 * scale * Math.sqrt(variance)];
    const [high, low] = [Math.max(from, to) + wick * random(), Math.min(from, to) - wick * random()];
    const prices = { open: price(from), high: price(high), low: price(low), close: price(to) };
    return {
      time: Date.UTC(2020, 0, 1) + i * HOUR,
      ...prices,
      volume: Math.round(100 * (1 + Math.abs(shock))),
    };
  });
  return { candles: fromRows(rows), interval: HOUR, breaks: [] };
}
