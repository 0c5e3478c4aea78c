import { candleFields } from "#lib/market/candles.ts";
import { toIso } from "#lib/market/time.ts";
import type { ProblemLog } from "../problems.ts";
import type { CandleBuffer } from "./candle-buffer.ts";

/** Puts the rows in time order. Rows with one time stay in the order they were read. */
export function sortByTime(buffer: CandleBuffer): "ascending" | "descending" | "mixed" {
  const { time } = buffer.candles;
  let [falls, rises] = [0, 0];
  for (let i = 1; i < time.length; i++) {
    if (time[i] < time[i - 1]) falls++;
    else if (time[i] > time[i - 1]) rises++;
  }
  if (falls === 0) return "ascending";
  if (falls === time.length - 1) {
    for (const column of buffer.columns()) column.reverse();
    return "descending";
  }
  // A plain array's sort is stable and merges runs, which is what joined files are.
  const order = Array.from(time, (_, index) => index).sort((a, b) => time[a] - time[b]);
  const scratch = new Float64Array(order.length);
  for (const column of buffer.columns()) {
    for (let i = 0; i < order.length; i++) scratch[i] = column[order[i]];
    column.set(scratch);
  }
  return rises === 0 ? "descending" : "mixed";
}

/** Keeps the first row of each time, logs the others, and gives their number. */
export function dropRepeats(buffer: CandleBuffer, tableNames: readonly string[], log: ProblemLog): number {
  const { candles, count } = buffer;
  const columns = buffer.columns();
  let kept = 0;
  for (let i = 1; i < count; i++) {
    if (candles.time[i] !== candles.time[kept]) {
      if (++kept < i) for (const column of columns) column[kept] = column[i];
      continue;
    }
    const isCopy = candleFields.every((field) => candles[field][i] === candles[field][kept]);
    const [first, repeat] = [buffer.originOf(kept), buffer.originOf(i)];
    log.add(isCopy ? "repeat" : "fault", tableNames[repeat.table], repeat.line, () => {
      const where = `line ${first.line}${first.table === repeat.table ? "" : ` of ${tableNames[first.table]}`}`;
      return isCopy
        ? `the row is a duplicate of ${where}.`
        : `duplicate time: ${toIso(candles.time[i])} repeats ${where} with other values.`;
    });
  }
  if (kept + 1 < count) buffer.resize(kept + 1);
  return count - buffer.count;
}
