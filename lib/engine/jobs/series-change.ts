import { UserError } from "#lib/errors.ts";
import { findJumps } from "#lib/ingest/candles/jumps.ts";
import { checkCount } from "#lib/ingest/limits.ts";
import { countOf } from "#lib/ingest/problems.ts";
import { compareCandles, describeConflict, mergeCandles, type Comparison } from "#lib/ingest/series/merge.ts";
import { allocateCandles, type Candles, type Market } from "#lib/market/candles.ts";
import { formatInterval } from "#lib/market/interval.ts";
import { countUpTo, toIso } from "#lib/market/time.ts";
import type { ImportSettings } from "#lib/schemas/import.ts";
import type { Series } from "#lib/schemas/series.ts";
import { readChunksAround, stageCandles, type StagedChunk } from "#lib/store/series-candles.ts";
import { publishSeries, type Publication } from "#lib/store/series.ts";
import type { OnProgress } from "../threads.ts";

/** Candles on their way into a new series or a stored one. Only the chunks around them are rewritten. */
export interface SeriesChange {
  symbol: string;
  source: string;
  market: Market;
  target: Series | undefined;
  around: { candles: Candles; places: StagedChunk[] };
  comparison: Comparison;
}

export async function planChange(
  name: Pick<Series, "symbol" | "source">,
  market: Market,
  target?: Series,
): Promise<SeriesChange> {
  const { time } = market.candles;
  const around = target
    ? await readChunksAround(target.id, time[0], time[time.length - 1])
    : { candles: allocateCandles(0), places: [] };
  const comparison = compareCandles(around.candles, market.candles, market.interval);
  checkCount(name.symbol, (target?.count ?? 0) + comparison.added, "candles");
  return { symbol: target?.symbol ?? name.symbol, source: name.source, market, target, around, comparison };
}

/** Why these candles cannot join their series whatever is chosen for conflicts. */
export function misfitOf({ symbol, market, target, comparison }: SeriesChange): string | undefined {
  if (target && target.interval !== market.interval) {
    const [stored, incoming] = [target.interval, market.interval].map(formatInterval);
    return `${symbol} has ${stored} candles and these are ${incoming}. Import them as a new series (--into new).`;
  }
  if (comparison.misaligned <= 0.05 * (comparison.added + comparison.unchanged)) return undefined;
  return (
    `${countOf(comparison.misaligned, "new candle")} would overlap those stored for ${symbol}. ` +
    "Check the time zone and whether times mark the open, or import them as a new series (--into new)."
  );
}

function refuseUnsettled(change: SeriesChange, conflicts: ImportSettings["conflicts"]): void {
  const misfit = misfitOf(change);
  if (misfit) throw new UserError("conflict", misfit);
  const { symbol, comparison } = change;
  if (comparison.conflicts === 0 || conflicts) return;
  const examples = comparison.examples
    .slice(0, 5)
    .map((one) => `  ${toIso(one.stored.time)}: ${describeConflict(one)}`);
  const lines = [
    `${countOf(comparison.conflicts, "candle disagrees", "candles disagree")} with those stored for ${symbol}:`,
    ...examples,
    "Nothing was stored. Choose --conflicts keep or --conflicts replace, or --into new for a separate series.",
  ];
  throw new UserError("conflict", lines.join("\n"));
}

/** Stores all the changes or none, and gives their series in order. */
export async function applyChanges(
  changes: readonly SeriesChange[],
  { conflicts, keepJumps }: ImportSettings,
  jobId: string,
  onProgress?: OnProgress,
): Promise<Series[]> {
  for (const change of changes) refuseUnsettled(change, conflicts);
  const needed = changes.filter((change) => storedBy(change.comparison, conflicts) > 0);
  const publications: Publication[] = [];
  for (const { symbol, source, market, target, around, comparison } of needed) {
    const { time } = market.candles;
    const [first, last] = [time[0], time[time.length - 1]];
    const replaces = conflicts === "replace";
    const candles = replaces
      ? mergeCandles(market.candles, around.candles)
      : mergeCandles(around.candles, market.candles);
    // Neither side alone shows a split that falls just where they meet.
    const seams = [first, candles.time[countUpTo(candles.time, last)]];
    const atSeams = target && !keepJumps ? findJumps(candles, market.interval).map((jump) => jump.time) : [];
    const breaks = new Set([
      ...(target?.breaks ?? []).filter((at) => !replaces || at < first || at > last),
      ...market.breaks,
      ...atSeams.filter((at) => seams.includes(at)),
    ]);
    publications.push({
      symbol,
      source,
      interval: market.interval,
      breaks: [...breaks].sort((a, b) => a - b),
      chunks: await stageCandles(candles, jobId, (share) =>
        onProgress?.((publications.length + share) / needed.length),
      ),
      revises: target && {
        series: target,
        replaced: around.places,
        onlyAppends: storedBy(comparison, conflicts) === time.length - countUpTo(time, target.lastTime),
      },
    });
  }
  const published = await publishSeries(publications);
  return changes.map((change) => published[needed.indexOf(change)] ?? change.target);
}

/** How many candles a change writes anew. */
export function storedBy({ added, conflicts }: Comparison, choice: ImportSettings["conflicts"]): number {
  return added + (choice === "replace" ? conflicts : 0);
}
