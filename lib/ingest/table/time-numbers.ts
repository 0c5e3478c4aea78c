import { DAY, SECOND } from "#lib/market/time.ts";
import { quote } from "../problems.ts";
import { clockMs, dateMs } from "./calendar.ts";
import { cellText, type Cell, type Stamp } from "./table.ts";

const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);
const YEAR = 365 * DAY;

/** A spreadsheet keeps times as fractions of a day, which are often a little off the second. */
export function snapToSecond(ms: number): number {
  return Math.round(ms / SECOND) * SECOND;
}

/** Seconds, milliseconds, microseconds and nanoseconds, each with the largest count that is read as it. */
const epochUnits = [
  { below: 1e11, toMs: (value: number) => Math.floor(value * 1e3 + 1e-3) },
  { below: 1e14, toMs: (value: number) => Math.floor(value) },
  { below: 1e17, toMs: (value: number) => Math.floor(value / 1e3) },
  { below: 1e20, toMs: (value: number) => Math.floor(value / 1e6 + 1e-3) },
];

/**
 * Reads a column of numbers as times: epochs in any unit, `20240131` and longer, or spreadsheet days.
 * A unit is kept while it gives nearby times, so it may change midway and may pass through 1970.
 */
export function numberTimeReader(): (value: number) => Stamp | undefined {
  let unit: (typeof epochUnits)[number] | undefined;
  let previous = NaN;
  return (value) => {
    const ms = unit?.toMs(value) ?? NaN;
    if (Math.abs(ms - previous) <= YEAR) return { ms: (previous = ms), zoned: true };
    const wall =
      value >= 7000 && value < 1e5 ? snapToSecond(SPREADSHEET_EPOCH + value * DAY) : packedDigits(value);
    if (!Number.isNaN(wall)) return { ms: wall, zoned: false };
    const size = Math.abs(value);
    const fitting = size >= 3e7 ? epochUnits.find(({ below }) => size < below) : undefined;
    if (!fitting) return undefined;
    unit = fitting;
    return { ms: (previous = unit.toMs(value)), zoned: true };
  };
}

function packedDigits(value: number): number {
  const digits = /^((?:19|20)?\d\d)(\d\d)(\d\d)$|^((?:19|20)\d\d)(\d\d)(\d\d)(\d\d)(\d\d)?(\d\d)?$/.exec(
    String(value > 1e16 ? Math.round(value / 1e3) : value),
  );
  if (!digits) return NaN;
  const [year, month, day, hours = 0, minutes = 0, seconds = 0] = digits.slice(1).filter(Boolean).map(Number);
  return dateMs(year, month, day) + clockMs(hours, minutes, seconds);
}

/** Whether a spreadsheet has cut an epoch down to six digits, like `1.70027E+12`. */
export function isRoundedEpoch(text: string): boolean {
  return /^\d([.,]\d{1,5})?E\+?(09|1\d)$/i.test(text);
}

export function explainRoundedEpoch(cell: Cell): string {
  return (
    `a spreadsheet has rounded the time to ${quote(cellText(cell))}, so times ` +
    "repeat and the true ones are lost. Import the original download."
  );
}
