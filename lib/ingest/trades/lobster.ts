/** LOBSTER's message files list every event of one day's Nasdaq order book. Some events are trades. */
import { DAY, SECOND, type EpochMs } from "#lib/market/time.ts";
import { Question } from "../problems.ts";
import type { ReadSettings } from "../settings.ts";
import { shareOf, type Head } from "../table/head.ts";
import { numberAt, parseNumber } from "../table/numbers.ts";
import type { DecimalMark, Row } from "../table/table.ts";
import { zoneConverter } from "../table/zone.ts";

export const lobsterColumns = { time: 0, size: 3, price: 4, maker: 5 };
const TYPE_COLUMN = 1;
const [VISIBLE_EXECUTION, HIDDEN_EXECUTION] = [4, 5];
/** From this day on, Nasdaq reports every hidden order as a buy. */
const HIDDEN_SIDES_END = "2014-07-14";

export const LOBSTER_PRICE_UNIT = 10_000;

export interface LobsterDay {
  symbol: string | undefined;
  note: string;
  isTrade(row: Row): boolean;
  timeOf(row: Row): EpochMs;
  /** The aggressor's, or 0 if the row does not tell. */
  sideOf(row: Row): number;
}

export function isLobster(head: Head, mark: DecimalMark): boolean {
  const tests = [
    (seconds: number) => seconds >= 0 && seconds * SECOND < DAY,
    (type: number) => Number.isInteger(type) && type >= 1 && type <= 7,
    Number.isInteger,
    Number.isInteger,
    Number.isInteger,
    (direction: number) => Math.abs(direction) === 1,
  ];
  return (
    head.width <= tests.length + 1 &&
    tests.every((test, column) => shareOf(head, column, (cell) => test(parseNumber(cell, mark))) > 0.8)
  );
}

/** Rows give only seconds after midnight. The day is in the name: `AAPL_2012-06-21_34200000_…_message_1.csv`. */
export function lobsterDay(file: string, mark: DecimalMark, settings: ReadSettings): LobsterDay {
  const [, symbol, named] = [...file.matchAll(/(?:([A-Z][A-Z.]*)_)?(\d{4}-\d\d-\d\d)/g)].at(-1) ?? [];
  const { date = named ?? "", timezone = "America/New_York" } = settings;
  const midnight = Date.parse(date);
  if (Number.isNaN(midnight)) {
    throw new Question(
      "date",
      `${file} is a LOBSTER message file, whose day is only in its original name. Give the day (--date 2012-06-21).`,
    );
  }
  const toUtc = zoneConverter(timezone);
  const typeOf = (row: Row) => numberAt(row, TYPE_COLUMN, mark);
  return {
    symbol,
    note: `Read as LOBSTER messages in ${timezone} time. Executions are trades; other events, and auctions, are not.`,
    isTrade: (row) => typeOf(row) === VISIBLE_EXECUTION || typeOf(row) === HIDDEN_EXECUTION,
    timeOf(row) {
      const ms = Math.floor(SECOND * numberAt(row, lobsterColumns.time, mark) + 1e-7);
      return ms >= 0 && ms < DAY ? toUtc(midnight + ms) : NaN;
    },
    sideOf(row) {
      const resting = numberAt(row, lobsterColumns.maker, mark);
      const isMasked = typeOf(row) === HIDDEN_EXECUTION && date >= HIDDEN_SIDES_END;
      return isMasked || Math.abs(resting) !== 1 ? 0 : -resting;
    },
  };
}
