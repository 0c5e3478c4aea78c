import { DAY } from "#lib/market/time.ts";
import { dateOrders } from "../settings.ts";
import { columnsOf, type Head } from "./head.ts";
import { isNumber } from "./numbers.ts";
import { cellText, type DecimalMark } from "./table.ts";
import { cellTimeReader, parseClock } from "./times.ts";

/** How well a column's name speaks for it being the time: lower is better, undefined is not at all. */
type RankOf = (column: number) => number | undefined;

/** The sample's times in a column, under whichever order of day and month reads most of them. */
export function sampleTimes(head: Head, column: number, mark: DecimalMark): number[] {
  let best: number[] = [];
  for (const order of dateOrders) {
    const read = cellTimeReader(mark, order);
    const times = head.sample.map((row) => read(row.cell(column))?.ms ?? NaN).filter(Number.isFinite);
    if (times.length > best.length) best = times;
    if (best.length === head.sample.length || (best.length === 0 && isNumber(head.sample[0].cell(column))))
      break;
  }
  return best;
}

/** Bare numbers pass for times, with no name to say so, only if they run one way through plausible years. */
function runsLikeTime(times: number[]): boolean {
  const steps = times.slice(1).map((time, i) => Math.sign(time - times[i]));
  const oneWay = Math.max(...[1, -1].map((way) => steps.filter((step) => step !== -way).length));
  const middle = new Date(times[times.length >> 1]).getUTCFullYear();
  return oneWay >= 0.9 * steps.length && middle >= 1950 && middle <= 2100 && new Set(times).size > 1;
}

/** The column that holds the times, judged by its content and then by its name. */
export function findTimeColumn(
  head: Head,
  mark: DecimalMark,
  rankOf: RankOf,
  among: number[],
): number | undefined {
  const candidates = among.flatMap((column) => {
    const times = sampleTimes(head, column, mark);
    const rank = rankOf(column);
    if (times.length <= head.sample.length / (rank === undefined ? 2 : 5)) return [];
    const cells = head.sample.map((row) => row.cell(column));
    if (cells.some((cell) => typeof cell === "object" && parseClock(cell))) return [];
    const isBare = cells.filter(isNumber).length > cells.length / 2;
    const repeatsDate = times.every((time) => time % DAY === 0) && times[0] === times[1];
    if (rank === undefined && isBare && !runsLikeTime(times) && !repeatsDate) return [];
    return [{ column, rank: rank ?? Infinity, isBare, distinct: new Set(times).size }];
  });
  const named = candidates.filter(({ rank }) => rank < Infinity);
  if (named.length === 0) return (candidates.find(({ isBare }) => !isBare) ?? candidates[0])?.column;
  // A column of dates loses to one that also has the time of day.
  const most = Math.max(...named.map(({ distinct }) => distinct));
  return named.filter(({ distinct }) => distinct >= 0.9 * most).sort((a, b) => a.rank - b.rank)[0].column;
}

/** The column with the time of day, where the time column holds only dates. */
export function findClockColumn(
  head: Head,
  time: number,
  mark: DecimalMark,
  rankOf: RankOf,
  among = columnsOf(head),
): number | undefined {
  const dates = sampleTimes(head, time, mark);
  if (dates.some((date) => date % DAY !== 0)) return undefined;
  const datesRepeat = new Set(dates).size < dates.length / 2;
  return among.find((column) => {
    const cells = head.sample.map((row) => row.cell(column)).filter((cell) => cell !== "");
    const width = packedWidthOf(head, column);
    if (
      column === time ||
      cells.length === 0 ||
      cells.filter((cell) => parseClock(cell, width)).length < 0.8 * cells.length
    )
      return false;
    if (!isNumber(cells[0]))
      return head.names.length === 0 || column === time + 1 || rankOf(column) !== undefined;
    const isNamed = /time|zeit|hora|heure|время/i.test(head.names[column] ?? "");
    return isNamed || (head.names.length === 0 && column === time + 1 && datesRepeat);
  });
}

/** Leading zeros are often lost, so the longest value tells `930` (09:30) from `93000`. */
export function packedWidthOf(head: Head, column: number | undefined): number | undefined {
  if (column === undefined) return undefined;
  const lengths = head.sample.map((row) => cellText(row.cell(column)).length);
  return Math.max(...lengths) > 4 ? 6 : 4;
}
