import type { Candles } from "#lib/market/candles.ts";
import { closeTime, formatInterval, type Interval } from "#lib/market/interval.ts";
import { countClosed } from "#lib/market/source.ts";
import type { Dataset } from "#lib/tasks/dataset.ts";
import type { Predictions } from "#lib/tasks/predictions.ts";
import { tableOf, type TableMaker } from "../table.ts";
import { countPlaces, eachPlace, predictHere, predictionColumns } from "./prediction-columns.ts";

/** A series' candles and what stands beside each. Class indices are -1 where nothing does. */
interface Annotated extends Candles, Predictions {
  symbol: string;
  interval: Interval;
  intervalName: string;
  label: Int8Array;
  hindsightLabel: Int8Array;
}

export const candlesTable: TableMaker = (dataset, request, onProgress, { predict = predictHere } = {}) => {
  const { classes, series } = dataset.project;
  const predicted = predict(dataset, request.predictions, onProgress);
  const annotated = predicted.map((predictions, market): Annotated => {
    const { symbol, interval } = series[market];
    const names = { symbol, interval, intervalName: formatInterval(interval) };
    return { ...names, ...dataset.markets[market].candles, ...predictions, ...placeLabels(dataset, market) };
  });
  const nameOf = (classIndex: number): string | null => (classIndex < 0 ? null : classes[classIndex].name);
  return tableOf(eachPlace(annotated), countPlaces(annotated), {
    time: ["time", ({ of, i }) => of.time[i]],
    available_at: ["time", ({ of, i }) => closeTime(of.time[i], of.interval)],
    symbol: ["text", ({ of }) => of.symbol],
    interval: ["text", ({ of }) => of.intervalName],
    open: ["number", ({ of, i }) => of.open[i]],
    high: ["number", ({ of, i }) => of.high[i]],
    low: ["number", ({ of, i }) => of.low[i]],
    close: ["number", ({ of, i }) => of.close[i]],
    volume: ["number", ({ of, i }) => of.volume[i]],
    label: ["text", ({ of, i }) => nameOf(of.label[i])],
    hindsight_label: ["text", ({ of, i }) => nameOf(of.hindsightLabel[i])],
    ...predictionColumns(dataset),
  });
};

/** Where labels meet on a candle, the latest answer stands. */
function placeLabels(dataset: Dataset, market: number): Pick<Annotated, "label" | "hindsightLabel"> {
  const { length } = dataset.markets[market].candles.time;
  const label = new Int8Array(length).fill(-1);
  const hindsightLabel = new Int8Array(length).fill(-1);
  for (const each of dataset
    .labelsAsKnown()
    .filter(({ sample }) => dataset.marketOf(sample.seriesId) === market)) {
    const { first, last } = dataset.rangeOf(market, each);
    hindsightLabel.fill(each.classIndex, first, last + 1);
    if (!each.hindsight) label[countClosed(dataset.markets[market], each.knownAt - 1)] = each.classIndex;
  }
  return { label, hindsightLabel };
}
