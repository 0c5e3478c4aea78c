import { pickRows, sortRows } from "#lib/market/rows.ts";
import type { Trades } from "#lib/market/trades.ts";
import type { ProblemLog } from "../problems.ts";
import type { Part } from "./collect.ts";

/** Puts one table's trades in the order in which they happened, without the copies that their ids give away. */
export function orderTrades({ file, trades }: Part, log: ProblemLog, notes: string[]): Trades {
  const { time } = trades;
  let [falls, rises] = [0, 0];
  for (let i = 1; i < time.length; i++) {
    if (time[i] < time[i - 1]) falls++;
    else if (time[i] > time[i - 1]) rises++;
  }
  // A file that runs newest first does so within each millisecond too.
  if (falls > rises) for (const column of Object.values(trades)) column.reverse();
  if (falls > 0 && rises > 0) notes.push("Rows were out of order, and were sorted by time.");
  const { line: _, ...ordered } = dropCopies(file, sortRows(trades), log);
  return ordered;
}

function dropCopies(file: string, trades: Part["trades"], log: ProblemLog): Part["trades"] {
  const { time, price, size, tradeId, line } = trades;
  const kept = new Uint32Array(time.length);
  const seen = new Map<number, number>();
  let count = 0;
  for (let i = 0; i < time.length; i++) {
    const sharesTime = time[i] === time[i - 1];
    if (!sharesTime && seen.size > 0) seen.clear();
    const first = tradeId[i] && (sharesTime || time[i] === time[i + 1]) ? seen.getOrInsert(tradeId[i], i) : i;
    if (first !== i && price[first] === price[i] && size[first] === size[i]) {
      log.add("repeat", file, line[i], () => `the row is a duplicate of line ${line[first]}.`);
    } else kept[count++] = i;
  }
  return count === time.length ? trades : pickRows(trades, kept.subarray(0, count));
}
