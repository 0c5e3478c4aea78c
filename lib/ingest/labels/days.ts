import { DAY, type EpochMs } from "#lib/market/time.ts";
import { isNumber } from "../table/numbers.ts";
import { cellText, type Cell, type Row } from "../table/table.ts";
import { hasNoClock } from "../table/time-text.ts";
import { cellTimeReader, TimeReader, type TimeColumns } from "../table/times.ts";

/** A time that names a day of the calendar, whichever instant it also stands for. */
export interface WrittenDay {
  /** Its first and last milliseconds, taken as a day in UTC. */
  start: EpochMs;
  end: EpochMs;
  /** The last one in the file's zone, where the day has no time or zone of its own and so means all of it. */
  lastMoment?: EpochMs;
  /** Typed as `00:00`, which among candles shorter than a day means just that. */
  hasClock?: boolean;
}

const MIDNIGHT_WITH_OFFSET = /[T ]00:00(?::00(?:\.0+)?)? ?([+-])\d/;

/** Programs write dates as midnights, so those count as dates in a file that has no other times. */
export function dayReader(
  columns: TimeColumns,
  zone: string | undefined,
  areAllMidnight: boolean,
): (row: Row) => WrittenDay | undefined {
  const readCell = cellTimeReader(columns.mark, columns.order);
  const isDate = (cell: Cell): boolean => {
    if (typeof cell === "string" && !isNumber(cell) && hasNoClock(cell)) return true;
    const { zoned, zone: named } = readCell(cell) ?? {};
    return areAllMidnight && !zoned && !named;
  };
  const [inUtc, inZone] = [undefined, zone].map(
    (each) => new TimeReader({ ...columns, endsDay: isDate }, each),
  );
  return (row) => {
    const cell = row.cell(columns.time);
    const ms = readCell(cell)?.ms;
    if (ms === undefined || (columns.clock !== undefined && row.cell(columns.clock) !== "")) return undefined;
    if (ms % DAY === 0 && isDate(cell))
      return {
        start: ms,
        end: inUtc.read(row),
        lastMoment: inZone.read(row),
        hasClock: typeof cell === "string" && cell.includes(":"),
      };
    const sign = MIDNIGHT_WITH_OFFSET.exec(cellText(cell))?.[1];
    if (!sign) return undefined;
    const start = DAY * (sign === "+" ? Math.ceil : Math.floor)(ms / DAY);
    return { start, end: start + DAY - 1 };
  };
}
