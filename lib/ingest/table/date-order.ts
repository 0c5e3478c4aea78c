import { median } from "../median.ts";
import { describeProblem, Question, quote, type Problem } from "../problems.ts";
import { dateOrders, type DateOrder } from "../settings.ts";
import type { Table } from "./table.ts";
import { needsOrder, parseDate, splitClock } from "./time-text.ts";

export interface DateColumn {
  table: Table;
  time: number;
  firstLine: number;
}

/** More distinct dates than three years hold of those that read both ways. */
const ENOUGH_DATES = 500;
const ENOUGH_UNMISTAKABLE_ROWS = 50;

/**
 * Settles `01/02/2024` from the whole of the tables: by the dates that are valid only one way, and
 * failing that by which reading spaces them evenly. Undefined if no date is written like that.
 */
export async function settleDateOrder(columns: readonly DateColumn[]): Promise<DateOrder | undefined> {
  const { dates, rows, example } = await collectDates(columns);
  if (!example) return undefined;
  const readings = dateOrders.map((order) => {
    const times = dates.map((date) => parseDate(date, order)).filter(Number.isFinite);
    const steps = times.slice(1).map((time, i) => Math.abs(time - times[i]));
    const step = median(steps);
    return { order, times, step, unevenness: Math.max(...steps) / step };
  });
  const mostValid = Math.max(...readings.map(({ times }) => times.length));
  const valid = readings.filter(({ times }) => times.length === mostValid);
  const [best, ...rivals] = valid.toSorted((a, b) => a.step - b.step || 0);
  if (best.order === "year-first" && rivals.every(({ step }) => step > best.step)) return best.order;
  const [dayFirst, monthFirst] = valid.filter(({ order }) => order !== "year-first");
  if (!monthFirst || dayFirst.times.every((time, i) => time === monthFirst.times[i])) return dayFirst.order;
  if (dayFirst.unevenness > 5 * monthFirst.unevenness) return monthFirst.order;
  if (monthFirst.unevenness > 5 * dayFirst.unevenness) return dayFirst.order;
  // Many rows a day come from days in a row, not from one day a month.
  if (rows >= 4 * dates.length && rivals.every(({ step }) => step > 5 * best.step)) return best.order;
  // Nobody writes the month first with dots.
  if (dates[0].includes(".")) return "day-first";
  throw new Question(
    "dateOrder",
    `${describeProblem(example)} Set the date order to day-first or month-first (--date-order).`,
  );
}

async function collectDates(
  columns: readonly DateColumn[],
): Promise<{ dates: string[]; rows: number; example?: Problem }> {
  const dates = new Set<string>();
  let example: Problem | undefined;
  let rows = 0;
  for (const { table, time, firstLine } of columns) {
    let plain = 0;
    reading: for await (const batch of table.rows()) {
      for (const row of batch) {
        const cell = row.line < firstLine ? "" : row.cell(time);
        if (cell === "") continue;
        const date = typeof cell === "string" ? splitClock(cell).date : "";
        if (!needsOrder(date)) {
          if (++plain > ENOUGH_UNMISTAKABLE_ROWS + rows) break reading;
          continue;
        }
        example ??= {
          file: table.name,
          line: row.line,
          message: `${quote(date)} is ambiguous, and no other date tells the day from the month.`,
        };
        rows++;
        if (dates.has(date)) continue;
        dates.add(date);
        if (dates.size >= ENOUGH_DATES || (dates.size % 50 === 0 && isSettled(dates))) {
          return { dates: [...dates], rows, example };
        }
      }
    }
  }
  return { dates: [...dates], rows, example };
}

/** Whether so many dates are invalid one way that a typing slip cannot be the cause. */
function isSettled(dates: Set<string>): boolean {
  return (["day-first", "month-first"] as const).some(
    (order) => [...dates].filter((date) => Number.isNaN(parseDate(date, order))).length > 10,
  );
}
