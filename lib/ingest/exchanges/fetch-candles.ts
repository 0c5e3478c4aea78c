import { setTimeout as sleep } from "node:timers/promises";
import { UserError } from "#lib/errors.ts";
import { fromRows, type Candle, type Candles } from "#lib/market/candles.ts";
import { closeTime, type Interval } from "#lib/market/interval.ts";
import { countBefore } from "#lib/market/time.ts";
import { checkCount } from "../limits.ts";
import { quote } from "../problems.ts";
import { toInterval } from "../settings.ts";
import { PAGE_SIZE, type Range } from "./exchange.ts";
import { exchanges, parseMoment, type FetchRequest } from "./registry.ts";
import { requestPage, type Connection } from "./request-page.ts";

/** Forty requests a second at most, which is under both exchanges' limits. */
const PAUSE_MS = 25;

/**
 * Pages of finished candles, with the share of the work done. Only what `stored` lacks is asked for,
 * so the same request resumes one that was stopped.
 */
export async function* fetchCandles(
  request: FetchRequest,
  stored: Float64Array,
  connection: Connection,
): AsyncGenerator<{ candles: Candles; share: number }> {
  const exchange = exchanges[request.exchange];
  const interval = toInterval(request.interval);
  const wanted = { from: parseMoment(request.from), to: request.to ? parseMoment(request.to) : Infinity };
  const lengthOf = ({ from, to }: Range) => Math.max(0, Math.min(to, Date.now()) - from);
  checkCount("That range", lengthOf(wanted) / interval, "candles");
  // The local clock may be slow, so an open range runs past it.
  const ranges = missingRanges(
    { ...wanted, to: Math.min(wanted.to, Date.now() + interval) },
    stored,
    interval,
  );
  const market = {
    symbol: request.symbol,
    category: request.category,
    interval: exchange.intervals[request.interval],
  };
  const total = ranges.reduce((sum, range) => sum + lengthOf(range), 0);
  let done = 0;

  for (const whole of ranges) {
    const range = { ...whole };
    while (range.from < range.to) {
      const { rows, now } = await requestPage(exchange, exchange.path({ ...market, range }), connection);
      const inRange = rows.map(toCandle).filter(({ time }) => time >= range.from && time < range.to);
      if (inRange.length === 0) break;
      const page = [...new Map(inRange.map((row) => [row.time, row])).values()].sort(
        (a, b) => a.time - b.time,
      );
      // A short page proves nothing, as a proxy may cut pages: only an empty one ends the range.
      if (exchange.pagesFrom === "newest") range.to = page[0].time;
      else range.from = page[page.length - 1].time + 1;
      const finished = page.filter(({ time }) => closeTime(time, interval) <= now);
      yield { candles: fromRows(finished), share: (done + lengthOf(whole) - lengthOf(range)) / (total || 1) };
      await sleep(PAUSE_MS, undefined, { signal: connection.signal });
    }
    done += lengthOf(whole);
  }
}

function toCandle(row: (string | number)[]): Candle {
  const values = row.slice(0, 6).map((value) => (value === "" ? NaN : Number(value)));
  if (values.length < 6 || !values.every(Number.isFinite)) {
    throw new UserError("upstream", `The exchange sent a row that is not a candle: ${quote(row.join())}.`);
  }
  const [time, open, high, low, close, volume] = values;
  return { time, open, high, low, close, volume };
}

/** The parts of a range with no stored candle. Holes within a page of each other are asked for together. */
function missingRanges({ from, to }: Range, stored: Float64Array, interval: Interval): Range[] {
  const ranges: Range[] = [];
  const add = (hole: Range) => {
    if (hole.from >= hole.to) return;
    const last = ranges.at(-1);
    if (last && hole.to - last.from <= PAGE_SIZE * interval) last.to = hole.to;
    else ranges.push(hole);
  };
  let next = from;
  for (const time of stored.subarray(countBefore(stored, from), countBefore(stored, to))) {
    if (time > next) add({ from: next, to: time });
    next = closeTime(time, interval);
  }
  add({ from: next, to });
  return ranges;
}
