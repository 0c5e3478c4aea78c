import { MINUTE } from "#lib/market/time.ts";
import { meaningOf as candleMeaningOf } from "../candles/vocabulary.ts";
import type { ReadSettings } from "../settings.ts";
import { chosenColumns } from "../table/chosen-columns.ts";
import { decimalMark } from "../table/decimal-mark.ts";
import { findClockColumn, findTimeColumn, packedWidthOf } from "../table/find-time.ts";
import { columnsOf, readHead, shareOf, type Head } from "../table/head.ts";
import { isMissing, isNumber } from "../table/numbers.ts";
import type { Cell, DecimalMark, Table } from "../table/table.ts";
import { TimeReader } from "../table/times.ts";
import type { ColumnChoices } from "../table/view.ts";
import { isLobster, lobsterColumns } from "./lobster.ts";
import { binanceColumns, unnamedColumns } from "./unnamed.ts";
import { meaningOf, sideAgainstMaker, sideOf } from "./vocabulary.ts";

/** What each column of a table of trades is for, as far as could be told. */
export interface Layout {
  head: Head;
  columns: ColumnChoices;
  mark: DecimalMark;
  isLobster: boolean;
}

export async function findLayout(table: Table, settings: ReadSettings): Promise<Layout> {
  const head = await readHead(table, (name) => meaningOf(name)?.role);
  const mark = decimalMark(head, settings) ?? ".";
  if (isLobster(head, mark)) return { head, mark, columns: lobsterColumns, isLobster: true };
  const chosen = chosenColumns(table.name, head, settings.columns);
  const found = (head.names.length === 0 && binanceColumns(head, mark)) || findColumns(head, mark, chosen);
  return { head, mark, columns: { ...found, ...chosen }, isLobster: false };
}

function findColumns(head: Head, mark: DecimalMark, chosen: ColumnChoices): ColumnChoices {
  const all = columnsOf(head);
  const meanings = all.map((column) => meaningOf(head.names[column] ?? ""));
  const rank = (column: number) => (meanings[column]?.rank ?? 0) + (meanings[column]?.qualifier ? 100 : 0);
  const holds = (test: (cell: Cell) => unknown) => (column: number) =>
    shareOf(head, column, (cell) => Boolean(test(cell))) > 0.5;
  const named = (role: string, fits: (column: number) => boolean) =>
    all
      .filter((column) => meanings[column]?.role === role)
      .sort((a, b) => rank(a) - rank(b))
      .find(fits);
  const isPlain = (column: number) =>
    !meanings[column]?.qualifier && holds((cell) => !isMissing(cell))(column);

  const timeRank = (column: number) => (meanings[column]?.role === "time" ? rank(column) : undefined);
  const mayBeTime = all.filter((column) => !meanings[column] || timeRank(column) !== undefined);
  const time = chosen.time ?? findTimeColumn(head, mark, timeRank, mayBeTime);
  const clock = time === undefined ? undefined : findClockColumn(head, time, mark, timeRank);
  const maker = named("maker", holds(sideAgainstMaker));
  const namesSides = (column: number) =>
    shareOf(head, column, (cell) => !isNumber(cell) && sideOf(cell) !== 0) > 0.2;
  const side =
    named("side", holds(sideOf)) ??
    all.find((column) => !meanings[column] && namesSides(column)) ??
    // Sides that cannot be read are reported, and never passed over for the tick rule.
    (maker === undefined ? named("side", isPlain) : undefined);
  const known = { time, clock, side, maker: side === undefined ? maker : undefined };
  if (head.names.length === 0) return { ...known, ...unnamedColumns(head, known, mark) };
  const isFilled = holds(() => true);
  return {
    ...known,
    price: named("price", holds(isNumber)) ?? named("price", isFilled),
    size: named("size", holds(isNumber)) ?? named("size", isFilled),
    id: named("id", isPlain),
    symbol: named("symbol", isPlain),
  };
}

/** A price and a size on a regular clock, with no side, are closes and volumes: candles that lack columns. */
export function looksLikeTrades({ head, columns, mark, isLobster }: Layout): boolean {
  if (isLobster) return true;
  const candleRoles = new Set(head.names.map((name) => candleMeaningOf(name)?.role));
  const { time, clock, price, size, side, maker } = columns;
  if (price === undefined || (candleRoles.has("high") && candleRoles.has("low"))) return false;
  if (side !== undefined || maker !== undefined) return true;
  if (time === undefined || size === undefined || candleRoles.has("open")) return false;
  const packedWidth = packedWidthOf(head, clock);
  return (["day-first", "month-first"] as const).some((order) => {
    const reader = new TimeReader({ time, clock, packedWidth, mark, order }, undefined);
    const times = head.sample.map((row) => reader.read(row)).filter(Number.isFinite);
    return times.some((at) => at % MINUTE !== 0) || new Set(times).size < times.length / 2;
  });
}
