import { candleAt, type Candle, type Market } from "#lib/market/candles.ts";
import { formatInterval, parseInterval } from "#lib/market/interval.ts";
import { countBefore, toIso } from "#lib/market/time.ts";
import { countOf, Question } from "../problems.ts";
import type { ReadSettings } from "../settings.ts";
import type { CandleBuffer } from "./candle-buffer.ts";
import type { Collector } from "./collect.ts";
import { findJumps, type Jump } from "./jumps.ts";
import { priceRoles } from "./named-prices.ts";
import { dropRepeats, sortByTime } from "./order.ts";
import { findGaps, findInterval, shiftToOpens, type Gaps } from "./spacing.ts";

/** One symbol's candles, ready to store, with what was learned about them. */
export interface ReadSeries {
  symbol: string | undefined;
  market: Market;
  /** With the file's own prices, before any adjustment. */
  first: Candle;
  last: Candle;
  duplicates: number;
  gaps: Gaps;
  jumps: Jump[];
}

const LISTED_JUMPS = 5;

/** Orders, cleans and adjusts one symbol's rows, and says in `notes` what was done to them. */
export function finishSeries(
  symbol: string | undefined,
  buffer: CandleBuffer,
  { log, tableNames }: Collector,
  settings: ReadSettings,
  notes: string[],
): ReadSeries {
  buffer.resize(buffer.count);
  if (sortByTime(buffer) === "mixed") notes.push("Rows were out of order, and were sorted by time.");
  let duplicates = dropRepeats(buffer, tableNames, log);

  const interval = settings.interval ? parseInterval(settings.interval) : findInterval(buffer.candles.time);
  if (!interval) {
    const subject = symbol ? `${symbol} in ${tableNames[0]}` : tableNames[0];
    throw new Question(
      "interval",
      `${subject} has one candle, which shows no interval. Set it (--interval).`,
    );
  }
  if (settings.stamps ? settings.stamps === "close" : buffer.timesMarkClose) {
    shiftToOpens(buffer.candles.time, interval);
    duplicates += dropRepeats(buffer, tableNames, log);
    notes.push("Times mark the close of each candle, and were moved back to its open.");
  }

  const { candles, factors } = buffer;
  const [first, last] = [candleAt(candles, 0), candleAt(candles, buffer.count - 1)];
  if (factors) {
    for (const role of priceRoles)
      candles[role].forEach((price, i, prices) => (prices[i] = price * (factors[i] || 1)));
    notes.push("All four prices were adjusted by the ratio of the adjusted close to the close.");
  }

  const gaps = findGaps(candles.time, interval);
  if (gaps.overlaps > 0) {
    notes.push(
      `${countOf(gaps.overlaps, "candle comes", "candles come")} sooner than ${formatInterval(interval)} ` +
        "after the one before. Check that the file does not mix intervals.",
    );
  }
  const jumps = settings.keepJumps ? [] : withNamedRolls(findJumps(candles, interval), buffer);
  notes.push(...jumps.slice(0, LISTED_JUMPS).map((jump) => describeJump(jump, symbol)));
  if (jumps.length > LISTED_JUMPS) notes.push(`${countOf(jumps.length, "such jump")} in all.`);
  const market = { candles, interval, breaks: jumps.map(({ time }) => time) };
  return { symbol, market, first, last, duplicates, gaps, jumps };
}

/** Where a column names the contract, each change of it is a roll. */
function withNamedRolls(jumps: Jump[], { candles, contracts }: CandleBuffer): Jump[] {
  const byTime = new Map(jumps.map((jump) => [jump.time, jump]));
  for (const start of contracts.values()) {
    const at = countBefore(candles.time, start);
    if (at === 0 || at === candles.time.length) continue;
    const time = candles.time[at];
    byTime.set(time, { time, kind: "roll", ratio: candles.open[at] / candles.close[at - 1] });
  }
  return [...byTime.values()].sort((a, b) => a.time - b.time);
}

function describeJump({ time, kind, ratio }: Jump, symbol: string | undefined): string {
  const change = (ratio - 1).toLocaleString("en-US", {
    style: "percent",
    maximumFractionDigits: 1,
    signDisplay: "always",
  });
  return (
    `Likely ${kind === "split" ? "split" : "contract roll"}${symbol ? ` of ${symbol}` : ""} at ${toIso(time)} ` +
    `(${change}). The prices are kept, and the learner does not count the jump as a move.`
  );
}
