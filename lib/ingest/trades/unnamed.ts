import { median } from "../median.ts";
import { columnsOf, shareOf, type Head } from "../table/head.ts";
import { isNumber, parseNumber } from "../table/numbers.ts";
import { cellText, type DecimalMark } from "../table/table.ts";
import type { ColumnChoices } from "../table/view.ts";
import { sideAgainstMaker } from "./vocabulary.ts";

/** Binance's `trades` and `aggTrades` start with an id, a price and a size, and end in a time and flags. */
export function binanceColumns(head: Head, mark: DecimalMark): ColumnChoices | undefined {
  const isFlag = (column: number) =>
    shareOf(
      head,
      column,
      (cell) => !isNumber(cell) && cellText(cell).length > 3 && !!sideAgainstMaker(cell),
    ) > 0.8;
  const maker = [5, 6].find(isFlag);
  const isEpoch = (column: number) => shareOf(head, column, (cell) => parseNumber(cell, mark) > 1e12) > 0.8;
  return maker && isEpoch(maker - 1) ? { id: 0, price: 1, size: 2, time: maker - 1, maker } : undefined;
}

/**
 * Tells the columns of a table with no header by their values: ids count up, and prices move little
 * where sizes leap. Undefined if there are more numbers than a price, a size and their product.
 */
export function unnamedColumns(
  head: Head,
  { time, clock, side }: ColumnChoices,
  mark: DecimalMark,
): ColumnChoices | undefined {
  const numeric = columnsOf(head)
    .filter((column) => column !== time && column !== clock && shareOf(head, column, isNumber) > 0.5)
    .map((column) => ({
      column,
      values: head.sample.map((row) => parseNumber(row.cell(column), mark)).filter(Number.isFinite),
    }));
  const counters = numeric
    .filter(({ values }) => countsUp(values))
    .sort((a, b) => b.values[0] - a.values[0])
    .slice(0, Math.max(0, numeric.length - 2));
  const [first, second, ...others] = numeric.filter((each) => !counters.includes(each));
  if (!second || others.length > 1) return undefined;
  const [firstLeap, secondLeap] = [first, second].map(({ values }) => usualLeap(values));
  // Where the values do not tell, the price comes first, except in rows like `id,side,size,price,time`.
  const sizeLeads =
    firstLeap > 0.05 === secondLeap > 0.05
      ? side === 1 && time === 4
      : firstLeap > secondLeap && new Set(second.values).size > 1;
  const [price, size] = sizeLeads ? [second, first] : [first, second];
  return { price: price.column, size: size.column, id: counters[0]?.column };
}

function countsUp(values: number[]): boolean {
  const rises = values.filter((value, i) => value > values[i - 1]).length;
  const falls = values.filter((value, i) => value < values[i - 1]).length;
  const isDistinct = new Set(values).size > 0.9 * values.length;
  // Shuffled ids no longer count up, but are still many digits long and all different.
  const isSerial = Math.max(rises, falls) >= 0.8 * (values.length - 1) || (isDistinct && values[0] > 1e6);
  return isSerial && values.every(Number.isInteger);
}

/** The median change, as a log ratio, between neighbours that differ. */
function usualLeap(values: number[]): number {
  const leaps = values
    .map((value, i) => Math.abs(Math.log(value / values[i - 1])))
    .filter((leap) => leap > 0);
  return leaps.length > 0 ? median(leaps) : 0;
}
