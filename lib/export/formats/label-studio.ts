import { candleFields, sliceCandles } from "#lib/market/candles.ts";
import { toIso } from "#lib/market/time.ts";
import type { Dataset } from "#lib/tasks/dataset.ts";
import { batchesOf, type Cell, type Table } from "../table.ts";
import { cellWriter, jsonSpelling } from "./cell-text.ts";
import { membersWriter } from "./json-lines.ts";

const CANDLES_IN_TASK = 5000;

/** Label Studio's tasks, for a `TimeSeries` tag named `ts` and a `TimeSeriesLabels` tag named `label`. */
export function* labelStudioLines(table: Table, dataset: Dataset): Generator<string> {
  const tasks = columnOf(table, "id") < 0 ? candleTasks(table) : labelTasks(table, dataset);
  yield "[";
  yield* tasks.map((task, index) => `${index === 0 ? "" : ","}\n${task}`);
  yield "\n]\n";
}

function columnOf({ columns }: Table, name: string): number {
  return columns.findIndex((column) => column.name === name);
}

type Region = [start: Cell, end: Cell, name: Cell];

function resultsOf(regions: Region[]): string {
  const result = regions.map(([start, end, name], index) => ({
    id: `region${index}`,
    from_name: "label",
    to_name: "ts",
    type: "timeserieslabels",
    value: {
      start: toIso(Number(start)),
      end: toIso(Number(end)),
      instant: start === end,
      timeserieslabels: [name],
    },
  }));
  return JSON.stringify(result.length > 0 ? [{ result }] : []);
}

function seriesMember(columns: [name: string, cells: string[]][]): string {
  return `"ts":{${columns.map(([name, cells]) => `${JSON.stringify(name)}:[${cells.join(",")}]`).join(",")}}`;
}

/** A task for each row, with its candles and one window before them. */
function* labelTasks(table: Table, dataset: Dataset): Generator<string> {
  const [id, start, end, name] = ["id", "start", "end", "class"].map((each) => columnOf(table, each));
  const seriesIds = new Map<Cell, string>(dataset.log.map(({ sample }) => [sample.id, sample.seriesId]));
  const writeMembers = membersWriter(table);
  const writers = candleFields.map((field) => cellWriter(field === "time" ? "time" : "number", jsonSpelling));
  for (const row of table.rows) {
    const market = dataset.marketOf(seriesIds.get(row[id])!);
    const { first, last } = dataset.rangeOf(market, { start: Number(row[start]), end: Number(row[end]) });
    const candles = sliceCandles(
      dataset.markets[market].candles,
      Math.max(0, first - dataset.project.window),
      last + 1,
    );
    const series = seriesMember(
      candleFields.map((field, index) => [field, Array.from(candles[field], writers[index])]),
    );
    yield `{"annotations":${resultsOf([[row[start], row[end], row[name]]])},"data":{${writeMembers(row)},${series}}}`;
  }
}

/** A task for each stretch of one series, annotated with its labelled spans. */
function* candleTasks(table: Table): Generator<string> {
  const [time, symbol, interval, label, predicted] = [
    "time",
    "symbol",
    "interval",
    "hindsight_label",
    "predicted",
  ].map((each) => columnOf(table, each));
  const writers = table.columns.map(({ type }) => cellWriter(type, jsonSpelling));
  for (const rows of batchesOf(table, CANDLES_IN_TASK, [symbol, interval])) {
    const runsOf = (column: number): string =>
      resultsOf(
        batchesOf({ ...table, rows }, Infinity, [column])
          .filter(([first]) => first[column] !== null)
          .map((run): Region => [run[0][time], run[run.length - 1][time], run[0][column]])
          .toArray(),
      );
    const series = seriesMember(
      table.columns.map(({ name }, index) => [name, rows.map((row) => writers[index](row[index]))]),
    );
    const names = `"symbol":${writers[symbol](rows[0][symbol])},"interval":${writers[interval](rows[0][interval])}`;
    yield `{"annotations":${runsOf(label)},"predictions":${runsOf(predicted)},"data":{${names},${series}}}`;
  }
}
