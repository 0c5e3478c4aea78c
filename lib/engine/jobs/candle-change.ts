import { findJumps } from "#lib/ingest/candles/jumps.ts";
import { checkCount } from "#lib/ingest/limits.ts";
import { countOf } from "#lib/ingest/problems.ts";
import { compareCandles, mergeCandles, type Comparison } from "#lib/ingest/series/merge.ts";
import type { Market } from "#lib/market/candles.ts";
import { formatInterval } from "#lib/market/interval.ts";
import { countUpTo } from "#lib/market/time.ts";
import type { Series } from "#lib/schemas/series.ts";
import { storedAround, storedBy, type SeriesChange, type SeriesName } from "./series-change.ts";

export async function planCandleChange(
  name: SeriesName,
  market: Market,
  target?: Series,
): Promise<SeriesChange> {
  const { interval } = market;
  const { time } = market.candles;
  const around = await storedAround("candles", market.candles, target);
  const comparison = compareCandles(around.rows, market.candles, interval);
  checkCount(name.symbol, (target?.count ?? 0) + comparison.added, "candles");
  return {
    ...name,
    symbol: target?.symbol ?? name.symbol,
    kind: "candles",
    interval,
    target,
    comparison,
    replaced: around.places,
    misfit: target && misfitOf(target, market, comparison),
    revise({ conflicts, keepJumps }) {
      const [first, last] = [time[0], time[time.length - 1]];
      const replaces = conflicts === "replace";
      const rows = replaces
        ? mergeCandles(market.candles, around.rows)
        : mergeCandles(around.rows, market.candles);
      // Neither side alone shows a split that falls just where they meet.
      const seams = [first, rows.time[countUpTo(rows.time, last)]];
      const atSeams = target && !keepJumps ? findJumps(rows, interval).map((jump) => jump.time) : [];
      const breaks = new Set([
        ...(target?.breaks ?? []).filter((at) => !replaces || at < first || at > last),
        ...market.breaks,
        ...atSeams.filter((at) => seams.includes(at)),
      ]);
      const later = time.length - countUpTo(time, target?.lastTime ?? -Infinity);
      const onlyAppends = storedBy(comparison, conflicts) === later;
      return { rows, breaks: [...breaks].sort((a, b) => a - b), onlyAppends };
    },
  };
}

function misfitOf({ symbol, interval }: Series, market: Market, comparison: Comparison): string | undefined {
  if (interval !== market.interval) {
    const [stored, incoming] = [interval, market.interval].map(formatInterval);
    return `${symbol} has ${stored} candles and these are ${incoming}. Import them as a new series (--into new).`;
  }
  if (comparison.misaligned <= 0.05 * (comparison.added + comparison.unchanged)) return undefined;
  return (
    `${countOf(comparison.misaligned, "new candle")} would overlap those stored for ${symbol}. ` +
    "Check the time zone and whether times mark the open, or import them as a new series (--into new)."
  );
}
