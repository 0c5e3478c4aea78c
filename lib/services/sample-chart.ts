import { sliceCandles, toRows, type Candle } from "#lib/market/candles.ts";
import { MONTH, type Interval } from "#lib/market/interval.ts";
import { resample } from "#lib/market/resample.ts";
import { DAY, HOUR, MINUTE, WEEK } from "#lib/market/time.ts";
import type { Span } from "#lib/schemas/labels.ts";
import { getProjectRow } from "#lib/store/projects.ts";
import { getSample } from "#lib/store/samples.ts";
import { readCandlesUpTo } from "#lib/store/series-candles.ts";
import { getSeries } from "#lib/store/series.ts";
import { focusOf, type Focus } from "./sample-span.ts";

const LONGER_CANDLES = 90;
const MOST_CANDLES_MERGED = 20_000;
const timeframes = [MINUTE, 15 * MINUTE, HOUR, 4 * HOUR, DAY, WEEK, MONTH, 12 * MONTH];

export interface SampleChart extends Span {
  id: string;
  symbol: string;
  interval: Interval;
  candles: Candle[];
  longer: { interval: Interval; candles: Candle[] };
  focus: Focus | undefined;
}

/**
 * A sample with `context` windows before it, and the same stretch on a longer timeframe.
 * Both come from one read that stops at the sample's `knownAt`, so the last long candle is unfinished.
 */
export async function getSampleChart(
  projectId: string,
  sampleId: string,
  context: number,
): Promise<SampleChart> {
  const project = await getProjectRow(projectId);
  const sample = await getSample(projectId, sampleId);
  const { id, seriesId, start, end, knownAt } = sample;
  const { symbol, interval } = await getSeries(seriesId);
  const longer = timeframes.find((each) => each >= 4 * interval) ?? interval;
  const shown = (context + 1) * project.window + project.settings.laterCandles;
  const merged = Math.min(MOST_CANDLES_MERGED, Math.ceil((LONGER_CANDLES * longer) / interval));
  const wanted = Math.max(shown, merged);
  const candles = await readCandlesUpTo(seriesId, knownAt - 1, wanted);
  // The first long candle lacks its opening part, unless the series itself starts there.
  const whole = sliceCandles(resample(candles, longer), candles.time.length === wanted ? 1 : 0);
  return {
    id,
    symbol,
    interval,
    start,
    end,
    candles: toRows(sliceCandles(candles, -shown)),
    longer: { interval: longer, candles: toRows(whole) },
    focus: await focusOf(project, sample),
  };
}
