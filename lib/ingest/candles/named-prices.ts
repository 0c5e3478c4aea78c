import { columnsOf, shareOf, type Head } from "../table/head.ts";
import { isMissing, isNumber, parseNumber } from "../table/numbers.ts";
import type { PriceColumns } from "./prove-order.ts";
import { isLesserVolume, meaningOf } from "./vocabulary.ts";

export const priceRoles = ["open", "high", "low", "close"] as const;

/** The columns of one instrument. A wide table has a group for each. */
export interface PriceGroup extends PriceColumns {
  volume?: number;
  adjusted?: number;
  name?: string;
}

interface NamedColumn {
  column: number;
  role: string;
  rank: number;
  qualifier: string;
}

/** Where a table has several quotes of one instrument, the first of these is read. */
const preferredQuotes = [/^(price)?$/i, /\bmid\b/i, /\b(trade|last)\b/i, /\bbid\b/i];

/** The columns of numbers that have a known name, best names first. */
function namedColumns(head: Head, time: number | undefined): NamedColumn[] {
  const tickers = tickerTier(head);
  return columnsOf(head)
    .flatMap((column) => {
      const meaning = meaningOf(head.names[column] ?? "");
      const holdsNumbers = shareOf(head, column, (cell) => isNumber(cell) || isMissing(cell)) > 0.5;
      const isEmpty = shareOf(head, column, () => true) === 0 && tickers !== undefined;
      if (!meaning || column === time || !(holdsNumbers || isEmpty)) return [];
      return [{ ...meaning, column, qualifier: tickers?.[column] || meaning.qualifier }];
    })
    .sort((a, b) => a.rank - b.rank);
}

/** The header row that names instruments: it says so, or it tells repeated names apart. */
function tickerTier({ names, tiers }: Head): string[] | undefined {
  const repeats = names.filter((name) => meaningOf(name)?.role === "open").length > 1;
  const tier = tiers.find((row) => meaningOf(row[0])?.role === "symbol") ?? (repeats ? tiers[0] : undefined);
  // A spreadsheet's merged cell is written once, at its left.
  return tier?.map((_, column) => tier.slice(0, column + 1).findLast(Boolean) ?? "");
}

/** The best column for each price, whatever else its name says. */
export function namedPrices(head: Head, time: number | undefined): Partial<PriceGroup> {
  const named = namedColumns(head, time).sort((a, b) => a.qualifier.length - b.qualifier.length);
  return pick(head, named, named);
}

export function namedGroups(head: Head, time: number | undefined): PriceGroup[] {
  const named = namedColumns(head, time);
  const complete = [...Map.groupBy(named, ({ qualifier }) => qualifier)].filter(([, own]) =>
    isComplete(pick(head, own, own)),
  );
  const preferred = preferredQuotes
    .values()
    .flatMap((quote) => complete.filter(([name]) => quote.test(name)));
  const only = preferred.next().value ?? (complete.length === 1 ? complete[0] : undefined);
  const isNamed = !only || tickerTier(head) !== undefined;
  return (only ? [only] : complete)
    .map(([name, own]) => ({ ...pick(head, own, only ? named : own), name: (isNamed && name) || undefined }))
    .filter((group) => isComplete(group));
}

export function isComplete<Group extends Partial<PriceGroup>>(group: Group): group is Group & PriceColumns {
  return priceRoles.every((role) => group[role] !== undefined);
}

function pick(head: Head, prices: NamedColumn[], extras: NamedColumn[]): Partial<PriceGroup> {
  const find = (among: NamedColumn[], role: string) => among.find((named) => named.role === role)?.column;
  const isUsed = ({ column }: NamedColumn) =>
    shareOf(head, column, (cell) => !isMissing(cell) && parseNumber(cell, ".") !== 0) > 0;
  const volumes = extras
    .filter(({ role }) => role === "volume")
    .sort((a, b) => doubtAbout(a) - doubtAbout(b));
  // Forex terminals leave the real volume at zero and count ticks beside it.
  const counted = volumes.find((volume) => isUsed(volume) && !isLesserVolume(volume.qualifier));
  const adjusted = find(extras.filter(isUsed), "adjusted");
  const close = find(prices, "close");
  return {
    open: find(prices, "open"),
    high: find(prices, "high"),
    low: find(prices, "low"),
    close: close ?? find(prices, "adjusted"),
    adjusted: close === undefined ? undefined : adjusted,
    volume: (counted ?? volumes[0])?.column,
  };
}

function doubtAbout({ rank, qualifier }: NamedColumn): number {
  return rank + (isLesserVolume(qualifier) ? 1000 : qualifier ? 0.5 : 0);
}
