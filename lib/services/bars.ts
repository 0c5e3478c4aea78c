import { runnerOf } from "#lib/engine/project/runner.ts";
import { UserError } from "#lib/errors.ts";
import { sliceCandles, toRows, type Candle, type Candles } from "#lib/market/candles.ts";
import { formatInterval, periodStart, type Interval } from "#lib/market/interval.ts";
import { resample } from "#lib/market/resample.ts";
import { countBefore, countUpTo, type EpochMs } from "#lib/market/time.ts";
import { sliceAround, timeframeFor, timeframesOf, type Reach } from "#lib/market/timeframes.ts";
import type { BarsQuery } from "#lib/schemas/explorer.ts";
import type { Project } from "#lib/schemas/project.ts";
import { checkKind, type Series } from "#lib/schemas/series.ts";
import { singleton } from "#lib/singleton.ts";
import { readCandlesAround } from "#lib/store/candles-around.ts";
import { getProject } from "#lib/store/projects.ts";
import { readCandlesUpTo } from "#lib/store/series-candles.ts";
import { linesOf, warmUpOf, type Line } from "#lib/tasks/chart-indicators.ts";
import { seriesOf } from "#lib/tasks/edits.ts";
import type { Range } from "#lib/tasks/range-gestures.ts";

const BARS_EACH_SIDE = 1200;
const MOST_MERGED_ON_DEMAND = 8;
const SERIES_KEPT = 4;
const THUMBNAIL = { mostCandles: 1100, bars: 100, leastContext: 24 };

export interface Bars {
  timeframe: Interval;
  candles: Candle[];
  /** For each indicator asked for, its lines. */
  indicators: Line[][];
}

const kept = singleton("timeframes", () => new Map<string, Promise<Map<Interval, Candles>>>());

function isKept({ interval }: Series, timeframe: Interval): boolean {
  return timeframe > MOST_MERGED_ON_DEMAND * interval;
}

/** The project's thread merges the long timeframes once. They stay here, so that no pan waits behind a round. */
function longTimeframes(project: Project, series: Series): Promise<Map<Interval, Candles>> {
  const key = `${series.id}:${series.revision}`;
  const timeframes = timeframesOf(series.interval).filter((each) => isKept(series, each));
  const merged = kept.get(key) ?? runnerOf(project).ask("merged", { seriesId: series.id, timeframes });
  merged.catch(() => kept.delete(key));
  kept.delete(key);
  kept.set(key, merged);
  for (const oldest of [...kept.keys()].slice(0, -SERIES_KEPT)) kept.delete(oldest);
  return merged;
}

async function readBars(
  project: Project,
  series: Series,
  timeframe: Interval,
  reach: Reach,
): Promise<Candles> {
  if (timeframe === series.interval) return readCandlesAround(series.id, reach);
  const whole = isKept(series, timeframe) && (await longTimeframes(project, series)).get(timeframe);
  if (whole) return sliceAround(whole, reach);
  // Two bars more on each side, since the outermost are unfinished.
  const [before, after] = [reach.before, reach.after].map(
    (bars) => (bars + 2) * Math.ceil(timeframe / series.interval),
  );
  return sliceAround(
    resample(await readCandlesAround(series.id, { ...reach, before, after }), timeframe),
    reach,
  );
}

/** The bars on either side of a time, with indicators computed on those same bars. */
export async function getBars(projectId: string, query: BarsQuery): Promise<Bars> {
  const { timeframe, around, indicators } = query;
  const project = await getProject(projectId);
  const series = checkKind(seriesOf(project, query.seriesId), "candles");
  const timeframes = timeframesOf(series.interval);
  if (!timeframes.includes(timeframe)) {
    const choices = timeframes.map((each) => `${each} (${formatInterval(each)})`).join(", ");
    throw new UserError("invalid", `Choose one of these timeframes, in milliseconds: ${choices}.`);
  }
  const reach = { time: around, before: BARS_EACH_SIDE + warmUpOf(indicators), after: BARS_EACH_SIDE };
  const bars = await readBars(project, series, timeframe, reach);
  const first = Math.max(0, countBefore(bars.time, around) - BARS_EACH_SIDE);
  const rows = toRows(bars);
  return {
    timeframe,
    candles: rows.slice(first),
    indicators: indicators.map((indicator) => linesOf(indicator, rows).map((line) => line.slice(first))),
  };
}

/** A range after as much context, and nothing that opens after `until`. A long range comes on a longer timeframe. */
export async function getRangeCandles(
  projectId: string,
  { seriesId, start, end, until = end }: Range & { until?: EpochMs },
): Promise<Candle[]> {
  const project = await getProject(projectId);
  const series = checkKind(seriesOf(project, seriesId), "candles");
  let candles = await readCandlesUpTo(seriesId, until, THUMBNAIL.mostCandles);
  if (candles.time[0] > Math.max(start, series.firstTime)) {
    const timeframe = timeframeFor(series.interval, until - start, THUMBNAIL.bars);
    const reach = { time: periodStart(until, timeframe), before: 2 * THUMBNAIL.bars, after: 0 };
    candles = await readBars(project, series, timeframe, reach);
  }
  const first = countBefore(candles.time, start);
  const context = Math.max(THUMBNAIL.leastContext, countUpTo(candles.time, end) - first);
  return toRows(sliceCandles(candles, Math.max(0, first - context)));
}
