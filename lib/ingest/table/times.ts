import { closeTime, MONTH } from "#lib/market/interval.ts";
import { DAY, type EpochMs } from "#lib/market/time.ts";
import { quote } from "../problems.ts";
import { isTimeZone, type DateOrder } from "../settings.ts";
import { clockMs } from "./calendar.ts";
import { parseNumber } from "./numbers.ts";
import { cellText, type Cell, type DecimalMark, type Row } from "./table.ts";
import { numberTimeReader, snapToSecond } from "./time-numbers.ts";
import { splitClock, textTimeReader, type WrittenTime } from "./time-text.ts";
import { zoneConverter } from "./zone.ts";

/** A number this large is no date with dots or leading zeros, so its text need not be looked at. */
export const SMALLEST_EPOCH = 1e9;

const MONTH_ALONE = /^\d{4}(-\d\d|\W+\p{L}+\.?)$/u;

/** Where a table's times stand, and how they are spelled. */
export interface TimeColumns {
  time: number;
  /** The time of day, where it has a column of its own. */
  clock?: number;
  /** How many digits a time of day has where it is written like `0930` or `93000`. */
  packedWidth?: number;
  mark: DecimalMark;
  order: DateOrder;
  /** Whether rows may share a time, as trades do. */
  shared?: boolean;
  /** Whether a cell that reads as midnight is a date alone, which then stands for the last millisecond of its day or month. */
  endsDay?: (cell: Cell) => boolean;
}

/** Reads cells as times, before any zone is applied. */
export function cellTimeReader(mark: DecimalMark, order: DateOrder): (cell: Cell) => WrittenTime | undefined {
  const readText = textTimeReader(order);
  const readNumber = numberTimeReader();
  return (cell) => {
    if (typeof cell === "object") return cell;
    if (typeof cell === "number") return readNumber(cell);
    // A leading zero marks a short date like 050103, which as a number would be a spreadsheet day.
    const isDigits = /^-?[1-9]\d*$/.test(cell);
    return (isDigits ? undefined : readText(cell)) ?? readNumber(parseNumber(cell, mark));
  };
}

/** A time of day: `09:30`, `93000`, `0930`, or a spreadsheet's fraction of a day. */
export function parseClock(cell: Cell, packedWidth = 6): WrittenTime | undefined {
  let ms: number;
  if (typeof cell === "object") ms = cell.ms < -70 * 365 * DAY ? ((cell.ms % DAY) + DAY) % DAY : NaN;
  else if (/^0[.,]\d+$/.test(String(cell))) ms = snapToSecond(DAY * Number(String(cell).replace(",", ".")));
  else if (/^\d{1,6}$/.test(String(cell))) {
    const digits = Number(cell) * 10 ** (6 - packedWidth);
    ms = clockMs(Math.floor(digits / 1e4), Math.floor(digits / 100) % 100, digits % 100);
  } else {
    const { date, time } = splitClock(String(cell));
    return cell === "" || date !== "" || Number.isNaN(time.ms) ? undefined : time;
  }
  return Number.isNaN(ms) ? undefined : { ms, zoned: false };
}

/** Reads the times of one series in the order of its rows. */
export class TimeReader {
  /** Whether any time so far had no zone of its own. */
  sawWallClock = false;
  sawDayEnd = false;
  readonly #columns: TimeColumns;
  readonly #zone: string | undefined;
  readonly #readCell: (cell: Cell) => WrittenTime | undefined;
  readonly #converters = new Map<string, (wall: number) => EpochMs>();
  readonly #clocks = new Map<Cell, WrittenTime | undefined>();

  constructor(columns: TimeColumns, zone: string | undefined) {
    this.#columns = columns;
    this.#zone = zone;
    this.#readCell = cellTimeReader(columns.mark, columns.order);
  }

  /** NaN if the row has no valid time; `explain` then says why. */
  read(row: Row): EpochMs {
    const written = this.#written(row);
    if (!written) return NaN;
    if (written.zoned) return written.ms;
    this.sawWallClock ||= !written.zone;
    const zone = written.zone ?? this.#zone;
    if (!zone) return written.ms;
    const converter = this.#converters.getOrInsertComputed(zone, () =>
      isTimeZone(zone) ? zoneConverter(zone, this.#columns.shared) : () => NaN,
    );
    return converter(written.ms);
  }

  explain(row: Row): string {
    const { time, clock } = this.#columns;
    const text = [time, clock]
      .map((column) => (column === undefined ? "" : cellText(row.cell(column))))
      .join(" ")
      .trim();
    if (!text) return "the time is missing.";
    const written = this.#written(row);
    if (!written) return `${quote(text)} is not a date or time.`;
    return `${quote(text)} never showed on a clock in ${written.zone ?? this.#zone}. Check the time zone.`;
  }

  #written(row: Row): WrittenTime | undefined {
    const { time, clock, packedWidth, mark, endsDay } = this.#columns;
    const bare = row.bareNumber(time, mark);
    const date = this.#readCell(bare >= SMALLEST_EPOCH ? bare : row.cell(time));
    const lacksClock = clock === undefined || row.cell(clock) === "";
    if (endsDay && date && lacksClock && date.ms % DAY === 0 && endsDay(row.cell(time))) {
      this.sawDayEnd = true;
      const isMonth = MONTH_ALONE.test(cellText(row.cell(time)));
      return { ms: closeTime(date.ms, isMonth ? MONTH : DAY) - 1, zoned: false };
    }
    if (!date || clock === undefined) return date;
    if (this.#clocks.size > 1e5) this.#clocks.clear();
    const ofDay = this.#clocks.getOrInsertComputed(row.cell(clock), (cell) => parseClock(cell, packedWidth));
    return ofDay && { ms: date.ms + ofDay.ms, zoned: date.zoned || ofDay.zoned, zone: ofDay.zone };
  }
}
