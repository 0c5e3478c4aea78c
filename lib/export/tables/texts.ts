import { sum } from "#lib/learning/evaluation/confusion.ts";
import type { Headlines } from "#lib/market/headlines.ts";
import { UNDATED } from "#lib/market/rows.ts";
import type { Label } from "#lib/tasks/dataset.ts";
import { labelsByRow } from "#lib/tasks/item-labels.ts";
import type { Stories } from "#lib/tasks/stories.ts";
import { verdictsOf, type Verdicts } from "#lib/tasks/story-verdicts.ts";
import { tableOf, type TableMaker } from "../table.ts";
import { predictionColumns, type Place } from "./prediction-columns.ts";

/** A headline, and the place of the story that it tells. */
interface Text extends Place<Verdicts> {
  series: number;
  headlines: Headlines;
  row: number;
  market: number;
}

/** Every imported row. A near-duplicate has its story's split, label and prediction. */
export const textsTable: TableMaker = (dataset, request, onProgress) => {
  const { classes, series, cut } = dataset.project;
  const sources = dataset.sources as readonly Stories[];
  const current = labelsByRow(dataset, dataset.labels());
  const nameOf = (label: Label | undefined): string | null => (label ? classes[label.classIndex].name : null);
  const timeOf = ({ headlines: { time }, row }: Text, delay: number): number | null =>
    time[row] === UNDATED ? null : time[row] + delay;
  const splitOf = ({ market, i }: Text): string => {
    const label = current[market].get(i);
    if (label) return dataset.splitOf(label);
    return sources[market].ends[i] < cut ? "train" : "test";
  };
  const texts = eachText(sources, verdictsOf(dataset, request.predictions, onProgress));
  return tableOf(texts, sum(sources.map(({ headlines }) => headlines.time.length)), {
    time: ["time", (text) => timeOf(text, 0)],
    available_at: ["time", (text) => timeOf(text, 1)],
    series: ["text", (text) => series[text.series].symbol],
    symbol: ["text", ({ headlines, row }) => headlines.symbol[row] || null],
    source: ["text", ({ headlines, row }) => headlines.source[row] || null],
    link: ["text", ({ headlines, row }) => headlines.link[row] || null],
    text: ["text", ({ headlines, row }) => headlines.text[row]],
    story: ["text", ({ market, i }) => sources[market].keyOf(i)],
    duplicate: [
      "boolean",
      (text) => text.market !== text.series || sources[text.market].firsts[text.i] !== text.row,
    ],
    split: ["text", splitOf],
    sample_id: ["text", ({ market, i }) => current[market].get(i)?.sample.id ?? null],
    label: ["text", ({ of, i }) => nameOf(of.labels.get(i))],
    hindsight_label: ["text", ({ market, i }) => nameOf(current[market].get(i))],
    ...predictionColumns(dataset),
  });
};

function* eachText(sources: readonly Stories[], verdicts: readonly Verdicts[]): Generator<Text> {
  for (const [series, { headlines, told }] of sources.entries()) {
    for (const [row, market] of told.market.entries())
      yield { series, headlines, row, market, of: verdicts[market], i: told.last[row] };
  }
}
