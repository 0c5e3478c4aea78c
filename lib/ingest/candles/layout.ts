import type { ColumnRole, ReadSettings } from "../settings.ts";
import { chosenColumns, missingColumns } from "../table/chosen-columns.ts";
import { checkDecimalMark, decimalMark } from "../table/decimal-mark.ts";
import { findClockColumn, findTimeColumn, sampleTimes } from "../table/find-time.ts";
import { columnsOf, isTime, shareOf, type Head } from "../table/head.ts";
import { isMissing, isNumber, parseNumber } from "../table/numbers.ts";
import { cellText, type DecimalMark } from "../table/table.ts";
import { isComplete, namedGroups, namedPrices, priceRoles, type PriceGroup } from "./named-prices.ts";
import { guessVolume, proveOrder, type NumericColumns } from "./prove-order.ts";
import { meaningOf } from "./vocabulary.ts";

/** What each column of a table is for, as far as could be told. */
export interface Layout {
  columns: Partial<Record<ColumnRole, number>>;
  /** Empty if a price is missing. */
  groups: PriceGroup[];
  mark: DecimalMark;
  /** Whether the order of the prices comes from their values and not their names. */
  proved: boolean;
  timesMarkClose: boolean;
}

export function findLayout(file: string, head: Head, settings: ReadSettings): Layout {
  const chosen = chosenColumns(file, head, settings.columns);
  const meanings = columnsOf(head).map((column) => meaningOf(head.names[column] ?? ""));
  const mark = decimalMark(head, settings) ?? ".";

  const rankOf = (column: number) => {
    const { role, rank = 0, qualifier } = meanings[column] ?? {};
    if (role === "time" || role === "closeTime")
      return rank + (qualifier ? 100 : 0) + (role === "time" ? 0 : 1000);
    return undefined;
  };
  const mayBeTime = (column: number) =>
    !meanings[column] || rankOf(column) !== undefined || shareOf(head, column, isNumber) < 0.5;
  const time = chosen.time ?? findTimeColumn(head, mark, rankOf, columnsOf(head).filter(mayBeTime));
  const clock = time === undefined ? undefined : findClockColumn(head, time, mark, rankOf);

  let groups = namedGroups(head, time);
  let prices: Partial<PriceGroup> = groups[0] ?? namedPrices(head, time);
  let proved = false;
  if (!isComplete({ ...prices, ...chosen }) && time !== undefined) {
    const numeric = numericColumns(head, time, clock, mark);
    const order = proveOrder(numeric);
    proved = order !== undefined;
    if (order) {
      const isTaken = Object.values(order).includes(prices.volume);
      prices = { ...order, volume: (isTaken ? undefined : prices.volume) ?? guessVolume(numeric, order) };
    }
  }
  const { name, ...found } = prices;
  const named = (role: string) =>
    columnsOf(head)
      .filter((column) => meanings[column]?.role === role && !meanings[column].qualifier && column !== time)
      .sort((a, b) => (meanings[a]?.rank ?? 0) - (meanings[b]?.rank ?? 0))
      .find((column) => shareOf(head, column, () => true) > 0);
  const symbol = head.names.length > 0 ? named("symbol") : unnamedSymbolColumn(head, found.open ?? 0);
  const columns = { time, clock, ...found, symbol, contract: named("contract"), ...chosen };
  if (groups.length <= 1 || priceRoles.some((role) => (chosen[role] ?? found[role]) !== found[role])) {
    groups = isComplete(columns) ? [{ ...columns, name }] : [];
  }
  const timesMarkClose = time !== undefined && meanings[time]?.role === "closeTime";
  return { columns, groups, mark, proved, timesMarkClose };
}

/** Refuses a layout that lacks a column, or whose prices can be read two ways. */
export function checkLayout(file: string, head: Head, layout: Layout, settings: ReadSettings): void {
  const missing = (["time", ...priceRoles] as const).filter((role) => layout.columns[role] === undefined);
  if (missing.length > 0)
    throw missingColumns(file, head, missing, "Candles need a time and open, high, low and close prices.");
  checkDecimalMark(file, head, layout.groups[0].close, settings);
}

function numericColumns(
  head: Head,
  time: number,
  clock: number | undefined,
  mark: DecimalMark,
): NumericColumns {
  const times = sampleTimes(head, time, mark);
  const falls = times.filter((later, i) => later < times[i - 1]).length;
  const rises = times.filter((later, i) => later > times[i - 1]).length;
  const rows = falls > rises ? head.sample.toReversed() : head.sample;
  const isAnotherTime = (column: number) =>
    Math.abs(sampleTimes(head, column, mark)[0] - times[0]) <= Math.abs(times[1] - times[0]);
  return new Map(
    columnsOf(head)
      .filter((column) => column !== time && column !== clock && shareOf(head, column, isNumber) > 0.5)
      .filter((column) => !isAnotherTime(column))
      .map((column) => [column, rows.map((row) => parseNumber(row.cell(column), mark))]),
  );
}

/** Tickers stand before the prices, or are the same in every row. */
function unnamedSymbolColumn(head: Head, firstPrice: number): number | undefined {
  return columnsOf(head).find((column) => {
    const isTicker = shareOf(head, column, (cell) => {
      const text = cellText(cell);
      return (
        /^(?!TRUE|FALSE|[DWM]$)[\d^]*[A-Z][\w./:=-]*$/.test(text) &&
        !isMissing(cell) &&
        !isTime(cell) &&
        !isNumber(cell)
      );
    });
    return (
      isTicker > 0.9 &&
      (column < firstPrice || new Set(head.sample.map((row) => row.cell(column))).size === 1)
    );
  });
}
