import type { Story } from "#lib/engine/project/story.ts";
import { toRows, type Candle } from "#lib/market/candles.ts";
import { plainSymbol, symbolsIn } from "#lib/market/headlines.ts";
import { closeTime, type Interval } from "#lib/market/interval.ts";
import { DAY, HOUR, type EpochMs } from "#lib/market/time.ts";
import type { Series } from "#lib/schemas/series.ts";
import { getSample } from "#lib/store/samples.ts";
import { readCandlesUpTo } from "#lib/store/series-candles.ts";
import { listSeries } from "#lib/store/series.ts";
import { askProject } from "./insights.ts";

const CHARTED_CANDLES = 120;
/** A long weekend. A chart that ended earlier shows another market than the story met. */
const STALEST = 4 * DAY;

export interface SampleStory extends Story {
  id: string;
  chart?: { symbol: string; interval: Interval; candles: Candle[] };
}

/** A story and, if asked, the candles of its symbol that had closed when it was published. */
export async function getSampleStory(
  projectId: string,
  sampleId: string,
  withChart: boolean,
): Promise<SampleStory> {
  const sample = await getSample(projectId, sampleId);
  const story = await askProject(projectId, "story", sample);
  if (!withChart || story.time === null) return { id: sample.id, ...story };
  const stored = await listSeries();
  const symbols = symbolsIn(story.symbol || stored.find(({ id }) => id === sample.seriesId)!.symbol);
  return { id: sample.id, ...story, chart: await chartUntil(sample.knownAt, symbols, stored) };
}

/** Of the first symbol that has candles then, at the interval nearest to an hour. */
async function chartUntil(time: EpochMs, symbols: string[], stored: Series[]): Promise<SampleStory["chart"]> {
  const distance = ({ interval }: Series): number => Math.abs(Math.log(interval / HOUR));
  const markets = stored.filter(({ kind }) => kind === "candles").sort((a, b) => distance(a) - distance(b));
  const fitting = symbols.flatMap((wanted) => markets.filter(({ symbol }) => plainSymbol(symbol) === wanted));
  for (const { id, symbol, interval } of fitting) {
    const opened = toRows(await readCandlesUpTo(id, time, CHARTED_CANDLES));
    const candles = opened.filter((candle) => closeTime(candle.time, interval) <= time);
    const last = candles.at(-1);
    if (last && time - closeTime(last.time, interval) < Math.max(STALEST, interval))
      return { symbol, interval, candles };
  }
  return undefined;
}
