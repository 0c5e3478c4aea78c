import { UserError } from "#lib/errors.ts";
import { mapFields, type Candles } from "#lib/market/candles.ts";
import { closeTime, periodStart, type Interval } from "#lib/market/interval.ts";
import { resample } from "#lib/market/resample.ts";
import { countBefore, type EpochMs } from "#lib/market/time.ts";
import type { OpinionsQuery } from "#lib/schemas/explorer.ts";
import type { Dataset } from "#lib/tasks/dataset.ts";
import { seriesOf } from "#lib/tasks/edits.ts";
import { guessesOf } from "#lib/tasks/predictions.ts";
import type { Range } from "#lib/tasks/range-gestures.ts";
import { findSimilar, runningSums, type MarketRange } from "#lib/tasks/similar.ts";
import { packWindows } from "#lib/tasks/windows.ts";
import { bestModel } from "./overview.ts";
import type { Workspace } from "./workspace.ts";

const MOST_OPINIONS = 4000;
const MATCHES = 24;

export interface Opinion {
  time: EpochMs;
  classCode: number;
  /** 0 when the model is sure, and 1 when every class is as likely. */
  uncertainty: number;
}

function locate(dataset: Dataset, range: Range): MarketRange {
  const market = dataset.marketOf(seriesOf(dataset.project, range.seriesId).id);
  return { market, ...dataset.rangeOf(market, range) };
}

/** A whole series on longer timeframes. */
export function merged(
  { dataset }: Workspace,
  { seriesId, timeframes }: { seriesId: string; timeframes: Interval[] },
): Map<Interval, Candles> {
  const { candles } = dataset.markets[dataset.marketOf(seriesId)];
  return new Map(
    timeframes.map((timeframe) => {
      const bars = resample(candles, timeframe);
      // Sending a view would copy the whole buffer behind it.
      return [timeframe, mapFields((field) => bars[field].slice())];
    }),
  );
}

/** The model's class for one window in each bar: the last or, where events are sought, the one that moved most. */
export function opinions(workspace: Workspace, { timeframe, ...range }: OpinionsQuery): Opinion[] {
  const { dataset } = workspace;
  const { classes, window, task } = dataset.project;
  const { market, first, last } = locate(dataset, range);
  const { candles, interval } = dataset.markets[market];
  const seeksEvents = task === "event";
  const model = bestModel(workspace);
  if (!model) return [];
  const chosen: number[] = [];
  for (let from = Math.max(first, window - 1), to; from <= last && chosen.length < MOST_OPINIONS; from = to) {
    const close = closeTime(periodStart(candles.time[from], timeframe), timeframe);
    to = timeframe > interval ? countBefore(candles.time, close) : from + 1;
    chosen.push(seeksEvents ? widestCandle(candles, from, to) : to - 1);
  }
  const guesses = guessesOf(model, packWindows(chosen.map((index) => ({ market, last: index }))));
  return guesses.map(({ classIndex, confidence }, row) => ({
    time: candles.time[chosen[row]],
    classCode: classes[classIndex].code,
    uncertainty: (1 - confidence) / (1 - 1 / classes.length),
  }));
}

function widestCandle({ high, low }: Candles, from: number, to: number): number {
  let widest = from;
  for (let i = from + 1; i < to; i++) if (high[i] - low[i] > high[widest] - low[widest]) widest = i;
  return widest;
}

export function similar(workspace: Workspace, range: Range): (Range & { similarity: number })[] {
  const { markets, project } = workspace.dataset;
  const query = locate(workspace.dataset, range);
  if (query.last < query.first) throw new UserError("invalid", "That range holds no candle. Widen it.");
  const sums = workspace.remember("sums", [], () => markets.map(runningSums));
  return findSimilar(markets, sums, query, MATCHES).map(({ market, first, last, similarity }) => {
    const { time } = markets[market].candles;
    return { seriesId: project.series[market].id, start: time[first], end: time[last], similarity };
  });
}
