import { burstFacts, type BurstFacts } from "#lib/features/flow/burst-facts.ts";
import type { Bursts } from "#lib/market/bursts.ts";
import { BUY } from "#lib/market/trades.ts";
import type { Label } from "#lib/tasks/dataset.ts";
import { isKnownInTime, labelsByRow } from "#lib/tasks/item-labels.ts";
import type { Predictions } from "#lib/tasks/predictions.ts";
import { tableOf, type TableMaker } from "../table.ts";
import { countPlaces, eachPlace, predictHere, predictionColumns, type Place } from "./prediction-columns.ts";

interface Annotated extends Predictions {
  symbol: string;
  bursts: Bursts;
  labels: Map<number, Label>;
}

type BurstRow = Place<Annotated> & { facts: BurstFacts; label: Label | undefined };

export const burstsTable: TableMaker = (dataset, request, onProgress, { predict = predictHere } = {}) => {
  const { classes, series } = dataset.project;
  const predicted = predict(dataset, request.predictions, onProgress);
  const labels = labelsByRow(dataset, dataset.labelsAsKnown());
  const annotated = predicted.map((predictions, market): Annotated => {
    const bursts = dataset.sources[market] as Bursts;
    return { ...predictions, symbol: series[market].symbol, bursts, labels: labels[market] };
  });
  const rows = eachPlace(annotated).map(({ of, i }): BurstRow => {
    return { of, i, facts: burstFacts(of.bursts.trades, of.bursts.runOf(i)), label: of.labels.get(i) };
  });
  const nameOf = (label: Label | undefined): string | null => (label ? classes[label.classIndex].name : null);
  return tableOf(rows, countPlaces(annotated), {
    start: ["time", ({ of, i }) => of.bursts.starts[i]],
    end: ["time", ({ of, i }) => of.bursts.ends[i]],
    available_at: ["time", ({ of, i }) => of.bursts.closes[i]],
    symbol: ["text", ({ of }) => of.symbol],
    side: ["text", ({ facts }) => (facts.side === BUY ? "buy" : "sell")],
    trades: ["integer", ({ facts }) => facts.trades],
    volume: ["number", ({ facts }) => withoutRoundingError(facts.volume)],
    average_price: ["number", ({ facts }) => withoutRoundingError(facts.averagePrice)],
    levels: ["integer", ({ facts }) => facts.levels],
    sample_id: ["text", ({ label }) => label?.sample.id ?? null],
    label: ["text", ({ label }) => (label && isKnownInTime(dataset, label) ? nameOf(label) : null)],
    hindsight_label: ["text", ({ label }) => nameOf(label)],
    ...predictionColumns(dataset),
  });
};

function withoutRoundingError(sum: number): number {
  return Number(sum.toPrecision(12));
}
