import { sum } from "#lib/learning/evaluation/confusion.ts";
import { candleFields, type Market } from "#lib/market/candles.ts";
import { plainSymbol } from "#lib/market/headlines.ts";
import { formatInterval } from "#lib/market/interval.ts";
import { closeOf } from "#lib/market/source.ts";
import type { LabelClass } from "#lib/schemas/project.ts";
import { rangeLength } from "#lib/tasks/frame.ts";
import { coverageOf, daysCovered, rowsCovered, talliesOf, type Tally } from "#lib/tasks/sentiment.ts";
import { verdictsOf } from "#lib/tasks/story-verdicts.ts";
import { tableOf, type Columns, type TableMaker } from "../table.ts";

type Row = Tally & { market: Market & { symbol: string } };

/** Sentiment by candle, for each symbol that the headlines are about. */
export const sentimentTable: TableMaker = async (dataset, request, onProgress, { readMarkets } = {}) => {
  const { classes } = dataset.project;
  const bySymbol = coverageOf(dataset);
  const stored = (await readMarkets?.((symbol) => bySymbol.has(plainSymbol(symbol)))) ?? [];
  const storedBySymbol = Map.groupBy(stored, ({ symbol }) => plainSymbol(symbol));
  const parts = [...bySymbol].flatMap(([plain, coverage]) => {
    const overlapping = storedBySymbol
      .get(plain)
      ?.filter((market) => rangeLength(rowsCovered(market, coverage)) > 0);
    const markets = overlapping?.length ? overlapping : [{ ...daysCovered(coverage), symbol: coverage.name }];
    return markets.map((market) => ({ market, coverage }));
  });
  const verdicts = parts.length > 0 ? verdictsOf(dataset, request.predictions, onProgress) : [];
  const rows = parts
    .values()
    .flatMap(({ market, coverage }) =>
      talliesOf(market, coverage, verdicts, classes.length).map((tally) => ({ ...tally, market })),
    );
  const columns: Columns<Row> = {
    time: ["time", ({ market, row }) => market.candles.time[row]],
    available_at: ["time", ({ market, row }) => closeOf(market, row)],
    symbol: ["text", ({ market }) => market.symbol],
    interval: ["text", ({ market }) => formatInterval(market.interval)],
  };
  for (const field of candleFields.slice(1))
    columns[field] = ["number", ({ market, row }) => orNull(market.candles[field][row])];
  const rowCount = sum(parts.map(({ market, coverage }) => rangeLength(rowsCovered(market, coverage))));
  return tableOf(rows, rowCount, { ...columns, ...tallyColumns(classes) });
};

function tallyColumns(classes: readonly LabelClass[]): Columns<Tally> {
  const columns: Columns<Tally> = {
    headlines: ["integer", ({ headlines }) => headlines],
    stories: ["integer", ({ stories }) => stories],
    labelled: ["integer", ({ labelled }) => labelled],
  };
  const mean = (total: number, { counts }: Tally): number | null =>
    orNull(Math.round((1e4 * total) / sum(counts)) / 1e4);
  const [good, bad] = [/^(bullish|positive)$/i, /^(bearish|negative)$/i].map((pattern) =>
    classes.findIndex(({ name, formerNames }) => [name, ...formerNames].some((each) => pattern.test(each))),
  );
  if (good >= 0 && bad >= 0)
    columns.sentiment = ["number", (tally) => mean(tally.shares[good] - tally.shares[bad], tally)];
  for (const [index, { name }] of classes.entries())
    columns[`n_${name}`] = ["integer", ({ counts }) => counts[index]];
  for (const [index, { name }] of classes.entries())
    columns[`p_${name}`] = ["number", (tally) => mean(tally.shares[index], tally)];
  return { ...columns, in_sample: ["boolean", ({ inSample }) => inSample] };
}

function orNull(value: number): number | null {
  return Number.isNaN(value) ? null : value;
}
