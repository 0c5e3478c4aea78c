import { candleFields, sliceCandles } from "#lib/market/candles.ts";
import { hasWindows } from "#lib/schemas/project.ts";
import type { Dataset } from "#lib/tasks/dataset.ts";
import { recordsOf, type Cell, type Table } from "../table.ts";
import { withTimeTexts } from "./cell-text.ts";
import { jsonArrayLines } from "./json-lines.ts";

const CANDLES_IN_TASK = 5000;

/** Label Studio's tasks. A tag named `label` annotates a `TimeSeries` named `ts`, or for items a `Text` named `text`. */
export function labelStudioLines(table: Table, dataset: Dataset): Iterable<string> {
  return jsonArrayLines(tasksOf(table, dataset).map((task) => JSON.stringify(task)));
}

function tasksOf(table: Table, dataset: Dataset): Generator<object> {
  if (!hasWindows(dataset.project)) return itemTasks(table);
  return table.columns.some(({ name }) => name === "id") ? labelTasks(table, dataset) : candleTasks(table);
}

function* itemTasks(table: Table): Generator<object> {
  const choiceOf = (name: Cell | undefined): object[] =>
    name
      ? [{ result: [{ from_name: "label", to_name: "text", type: "choices", value: { choices: [name] } }] }]
      : [];
  for (const data of recordsOf(table, withTimeTexts))
    yield { annotations: choiceOf(data.class ?? data.label), predictions: choiceOf(data.predicted), data };
}

type Region = [start: Cell, end: Cell, name: Cell];

function resultsOf(regions: Region[]): object[] {
  const result = regions.map(([start, end, name], index) => ({
    id: `region${index}`,
    from_name: "label",
    to_name: "ts",
    type: "timeserieslabels",
    value: { start, end, instant: start === end, timeserieslabels: [name] },
  }));
  return result.length > 0 ? [{ result }] : [];
}

/** A task for each row, with its candles and one window before them. */
function* labelTasks(table: Table, dataset: Dataset): Generator<object> {
  const seriesIds = new Map<Cell, string>(dataset.log.map(({ sample }) => [sample.id, sample.seriesId]));
  for (const row of recordsOf(table, withTimeTexts)) {
    const market = dataset.marketOf(seriesIds.get(row.id)!);
    const [start, end] = [row.start, row.end].map((time) => Date.parse(String(time)));
    const { first, last } = dataset.rangeOf(market, { start, end });
    const from = Math.max(0, first - dataset.project.window);
    const candles = sliceCandles(dataset.markets[market].candles, from, last + 1);
    const ts = Object.fromEntries(
      candleFields.map((field) => [
        field,
        withTimeTexts([...candles[field]], field === "time" ? field : "number"),
      ]),
    );
    yield {
      annotations: resultsOf(row.class === null ? [] : [[row.start, row.end, row.class]]),
      data: { ...row, ts },
    };
  }
}

/** A task for each stretch of one series, annotated with its labelled spans. */
function* candleTasks(table: Table): Generator<object> {
  const indexOf = (name: string): number => table.columns.findIndex((column) => column.name === name);
  for (const batch of table.batches(CANDLES_IN_TASK)) {
    for (const [from, to] of runsOf(batch[indexOf("symbol")], batch[indexOf("interval")])) {
      const ts = Object.fromEntries(
        table.columns.map(({ name, type }, index) => [
          name,
          withTimeTexts(batch[index].slice(from, to), type),
        ]),
      );
      const regionsIn = (names: Cell[]): object[] =>
        resultsOf(
          runsOf(names)
            .filter(([first]) => names[first] !== null)
            .map(([first, end]): Region => [ts.time[first], ts.time[end - 1], names[first]]),
        );
      yield {
        annotations: regionsIn(ts.hindsight_label),
        predictions: regionsIn(ts.predicted),
        data: { symbol: ts.symbol[0], interval: ts.interval[0], ts },
      };
    }
  }
}

/** The stretches of rows, each up to but excluding its end, over which none of the columns changes. */
function runsOf(...columns: Cell[][]): [from: number, to: number][] {
  const { length } = columns[0];
  const starts = [...columns[0].keys()].filter((row) =>
    columns.some((cells) => cells[row] !== cells[row - 1]),
  );
  return starts.map((from, index) => [from, starts[index + 1] ?? length]);
}
