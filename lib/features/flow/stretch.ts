import type { Prints } from "#lib/market/trades.ts";
import { ratio } from "../ratios.ts";

/** What is usual is judged over this many trades. */
export const USUAL_TRADES = 1000;

/** Prices are compared this many trades apart, so that their bounce between bid and ask counts for little. */
const STEP = 10;

/** Some trades in a row. Moves are shares of the latest price. */
export interface Stretch {
  count: number;
  meanSize: number;
  /** Bought less sold, as a share of the volume. */
  imbalance: number;
  move: number;
  /** The usual move over one trade. */
  volatility: number;
  meanGapMs: number;
  /** How far the price went the way of the net flow, for each unit of it. After Kyle, 1985. */
  impactPerUnit: number;
}

/** The last `most` trades before the index `end`, or as many as there are. */
export function stretchBefore({ time, price, size, side }: Prints, end: number, most: number): Stretch {
  const start = Math.max(0, end - most);
  const [count, latest] = [end - start, price[Math.max(0, end - 1)]];
  let volume = 0;
  let net = 0;
  let squares = 0;
  let pushed = 0;
  let flowed = 0;
  for (let to = end; to > start; to -= STEP) {
    const from = Math.max(start, to - STEP);
    let flow = 0;
    for (let i = from; i < to; i++) {
      volume += size[i];
      flow += side[i] * size[i];
    }
    const move = (price[to - 1] - price[Math.max(0, from - 1)]) / latest;
    net += flow;
    squares += move * move;
    pushed += move * flow;
    flowed += flow * flow;
  }
  return {
    count,
    meanSize: ratio(volume, count),
    imbalance: ratio(net, volume),
    move: 1 - price[Math.max(0, start - 1)] / latest,
    volatility: Math.sqrt(ratio(squares, count)),
    meanGapMs: ratio(time[end] - time[start], count),
    impactPerUnit: ratio(pushed, flowed),
  };
}

/**
 * VPIN: the mean one-sidedness of the last `buckets` buckets of equal volume, up to the trade `last`.
 * A trade that overfills a bucket runs on into the next. Easley, López de Prado and O'Hara, 2012.
 */
export function toxicity(
  { size, side }: Prints,
  last: number,
  bucketVolume: number,
  buckets: number,
): number {
  const earliest = Math.max(0, last - USUAL_TRADES);
  let filled = 0;
  let room = bucketVolume;
  let net = 0;
  let oneSided = 0;
  for (let i = last; i >= earliest && filled < buckets; i--) {
    let rest = size[i];
    for (; rest >= room && filled < buckets; filled++) {
      oneSided += Math.abs(net + side[i] * room);
      rest -= room;
      room = bucketVolume;
      net = 0;
    }
    net += side[i] * rest;
    room -= rest;
  }
  return ratio(oneSided, filled * bucketVolume);
}
