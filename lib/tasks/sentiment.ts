import { allocateCandles, type Market } from "#lib/market/candles.ts";
import { namesIn, plainSymbol } from "#lib/market/headlines.ts";
import { UNDATED } from "#lib/market/rows.ts";
import { closeOf, countClosed } from "#lib/market/source.ts";
import { DAY, type EpochMs } from "#lib/market/time.ts";
import type { Dataset } from "./dataset.ts";
import type { Stories } from "./stories.ts";
import type { Verdicts } from "./story-verdicts.ts";
import type { IndexRange } from "./task.ts";
import { positionOf, windowAt, type Window } from "./windows.ts";

/** A copy that follows sooner is the same news. "Stocks close higher", said again a day later, is not. */
const REPEAT_AFTER = DAY;

/** The dated headlines about one symbol, in time order. */
export interface Coverage {
  name: string;
  mentions: { time: EpochMs; story: Window }[];
}

/** By plain symbol. A headline that names none is about its series' name. */
export function coverageOf({ sources, project }: Dataset): Map<string, Coverage> {
  const bySymbol = new Map<string, Coverage>();
  const byCell = new Map<string, Coverage[]>();
  const named = (name: string): Coverage => bySymbol.getOrInsert(plainSymbol(name), { name, mentions: [] });
  for (const [index, { headlines, told }] of (sources as readonly Stories[]).entries()) {
    for (const [row, time] of headlines.time.entries()) {
      if (time === UNDATED) continue;
      const cell = headlines.symbol[row] || project.series[index].symbol;
      const mention = { time, story: windowAt(told, row) };
      for (const { mentions } of byCell.getOrInsertComputed(cell, () => [
        ...new Set(namesIn(cell).map(named)),
      ]))
        mentions.push(mention);
    }
  }
  for (const { mentions } of bySymbol.values()) mentions.sort((a, b) => a.time - b.time);
  return bySymbol;
}

/** The candles from the first mention to the last. Outside them, no news would only mean no data. */
export function rowsCovered(market: Market, { mentions }: Coverage): IndexRange {
  const { time } = market.candles;
  const [from, to] = [mentions[0].time, mentions[mentions.length - 1].time];
  const last = to < time[0] ? -1 : Math.min(time.length - 1, countClosed(market, to));
  return { first: countClosed(market, from), last };
}

/** For a symbol without candles: the UTC days that have news, with no prices. */
export function daysCovered({ mentions }: Coverage): Market {
  const days = new Set(mentions.map(({ time }) => Math.floor(time / DAY) * DAY));
  const candles = allocateCandles(days.size);
  for (const column of Object.values(candles)) column.fill(NaN);
  candles.time.set([...days]);
  return { candles, interval: DAY, breaks: [] };
}

/** What was published after the candle before had closed, and before this one did. */
export interface Tally {
  row: number;
  headlines: number;
  /** Without the repeats. */
  stories: number;
  labelled: number;
  /** For each class, how many stories have it as their label or else as their prediction. */
  counts: number[];
  /** The same, with a prediction shared out by its probabilities. */
  shares: number[];
  inSample: boolean;
}

export function* talliesOf(
  market: Market,
  coverage: Coverage,
  verdicts: readonly Verdicts[],
  classCount: number,
): Generator<Tally> {
  const counted = new Map<number, EpochMs>();
  const { mentions } = coverage;
  const { first, last } = rowsCovered(market, coverage);
  for (let row = first, next = 0; row <= last; row++) {
    const [counts, shares] = [Array<number>(classCount).fill(0), Array<number>(classCount).fill(0)];
    const tally = { row, headlines: 0, stories: 0, labelled: 0, counts, shares, inSample: false };
    for (const close = closeOf(market, row); mentions[next]?.time < close; next++) {
      const { time, story } = mentions[next];
      const isRepeat = time - (counted.get(positionOf(story)) ?? -Infinity) < REPEAT_AFTER;
      if (!isRepeat) counted.set(positionOf(story), time);
      if (time < market.candles.time[0]) continue;
      tally.headlines++;
      if (!isRepeat) add(tally, verdicts[story.market], story.last);
    }
    yield tally;
  }
}

function add(tally: Tally, { labels, classIndex, probabilities, inSample }: Verdicts, row: number): void {
  const { counts, shares } = tally;
  const label = labels.get(row);
  tally.stories++;
  if (label) {
    tally.labelled++;
    counts[label.classIndex]++;
    shares[label.classIndex]++;
  } else if (classIndex[row] >= 0) {
    counts[classIndex[row]]++;
    for (let c = 0; c < shares.length; c++) shares[c] += probabilities[row * shares.length + c];
    tally.inSample ||= inSample[row] === 1;
  }
}
