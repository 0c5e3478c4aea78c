import type { Market } from "#lib/market/candles.ts";
import { countBefore } from "#lib/market/time.ts";
import type { IndexRange } from "./task.ts";

const MOST_SEGMENTS = 24;
const FEWEST_CLOSES = 8;
const MOST_CANDIDATES = 20_000;

export interface MarketRange extends IndexRange {
  market: number;
}

export interface Match extends MarketRange {
  /** 1 for the same path in per cent, 0 for an unrelated one. */
  similarity: number;
}

/** `sums[i]` adds up the first `i` closes, so that any stretch's mean costs one subtraction. */
export function runningSums({ candles: { close } }: Market): Float64Array {
  const sums = new Float64Array(close.length + 1);
  for (let i = 0; i < close.length; i++) sums[i + 1] = sums[i] + close[i];
  return sums;
}

/**
 * The ranges of the same length whose closes took the most similar path, best first. None overlaps another, the
 * query or a split. Paths are reduced to segment means (Keogh et al., 2001) and compared by concordance
 * (Lin, 1989): correlation, marked down when sizes differ, so that a crash does not match a wiggle.
 */
export function findSimilar(
  markets: readonly Market[],
  sums: readonly Float64Array[],
  query: MarketRange,
  count: number,
): Match[] {
  const length = query.last - query.first + 1;
  // The close before the range holds its first candle's move, and a short range needs a run-up to have a shape.
  const closes = Math.min(query.last + 1, Math.max(FEWEST_CLOSES, length + 1));
  const score = scorerFor(sums[query.market], query.last + 1 - closes, closes);
  const stride = Math.ceil(closes / (4 * MOST_SEGMENTS));
  const total = sums.reduce((all, each) => all + each.length, 0);
  const block = Math.ceil(Math.max(length / 4, total / MOST_CANDIDATES));
  const candidates: Match[] = [];
  for (const [market, { candles, breaks }] of markets.entries()) {
    const barred = new Uint8Array(candles.time.length);
    for (const time of breaks) {
      const jump = countBefore(candles.time, time);
      barred.fill(1, jump, jump + closes - 1);
    }
    if (market === query.market) barred.fill(1, query.first, query.last + length);
    for (let from = closes - 1; from < barred.length; from += block) {
      let [best, similarity] = [-1, 0];
      for (let last = from; last < Math.min(from + block, barred.length); last += stride) {
        const value = barred[last] ? 0 : score(sums[market], last + 1 - closes);
        if (value <= similarity) continue;
        best = last;
        similarity = value;
      }
      if (best >= 0) candidates.push({ market, first: best - length + 1, last: best, similarity });
    }
  }
  const matches: Match[] = [];
  for (const candidate of candidates.toSorted((a, b) => b.similarity - a.similarity)) {
    const clashes = ({ market, last }: Match): boolean =>
      market === candidate.market && Math.abs(last - candidate.last) < length;
    if (!matches.some(clashes) && matches.push(candidate) === count) break;
  }
  return matches;
}

/** Scores the `closes` closes from an index on against the query's, each as a share of its own mean. */
function scorerFor(
  querySums: Float64Array,
  queryFirst: number,
  closes: number,
): (sums: Float64Array, first: number) => number {
  const segments = Math.min(MOST_SEGMENTS, closes);
  const ends = Int32Array.from({ length: segments }, (_, k) => Math.round(((k + 1) * closes) / segments));
  const sizes = Float64Array.from(ends, (end, k) => end - (ends[k - 1] ?? 0));
  const shares = sizes.map((size) => 1 / size);
  const level = (querySums[queryFirst + closes] - querySums[queryFirst]) / closes;
  const shape = sizes.map((size, k) => {
    const end = queryFirst + ends[k];
    return ((querySums[end] - querySums[end - size]) / size - level) / Math.abs(level);
  });
  const shapeSquares = shape.reduce((all, value, k) => all + sizes[k] * value * value, 0);
  return (sums, first) => {
    const mean = (sums[first + closes] - sums[first]) / closes;
    let products = 0;
    let squares = 0;
    let before = sums[first];
    for (let k = 0; k < segments; k++) {
      const after = sums[first + ends[k]];
      const excess = after - before - sizes[k] * mean;
      products += excess * shape[k];
      squares += excess * excess * shares[k];
      before = after;
    }
    return (2 * products) / Math.abs(mean) / (shapeSquares + squares / (mean * mean)) || 0;
  };
}
