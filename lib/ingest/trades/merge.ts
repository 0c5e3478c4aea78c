import { concatRows, pickRows, sliceRows } from "#lib/market/rows.ts";
import { countBefore, countUpTo } from "#lib/market/time.ts";
import { applyTickRule, type Trades } from "#lib/market/trades.ts";

/**
 * All of `stored`, and those of `incoming` that it lacks. Within a millisecond, trades are matched one
 * to one, so that three equal trades stay three however often they are imported.
 */
export function mergeTrades(stored: Trades, incoming: Trades): Trades {
  const both = concatRows([stored, incoming]);
  const { time } = both;
  const split = stored.time.length;
  const order = new Uint32Array(time.length);
  let count = 0;
  for (let s = 0, i = split; s < split || i < time.length;) {
    if (i === time.length || (s < split && time[s] < time[i])) order[count++] = s++;
    else if (s === split || time[i] < time[s]) order[count++] = i++;
    else {
      const [at, old, fresh]: [number, number[], number[]] = [time[s], [], []];
      while (s < split && time[s] === at) old.push(s++);
      while (time[i] === at) fresh.push(i++);
      for (const row of mergeInstant(both, old, fresh)) order[count++] = row;
    }
  }
  const merged = pickRows(both, order.subarray(0, count));
  applyTickRule(merged);
  return merged;
}

/** A new trade goes before the stored one that follows it among the new, or else last. */
function mergeInstant({ price, size, tradeId }: Trades, old: number[], fresh: number[]): number[] {
  const byId = tradeId[old[0]] !== 0 && tradeId[fresh[0]] !== 0;
  const keyOf = (row: number) => `${price[row]} ${size[row]} ${byId ? tradeId[row] : ""}`;
  const unmatched = Map.groupBy(old.toReversed(), keyOf);
  const before = new Map<number, number[]>();
  let waiting: number[] = [];
  for (const row of fresh) {
    const match = unmatched.get(keyOf(row))?.pop();
    if (match === undefined) waiting.push(row);
    else {
      before.set(match, waiting);
      waiting = [];
    }
  }
  return [...old.flatMap((row) => [...(before.get(row) ?? []), row]), ...waiting];
}

/** Joins files in any order. Only where they overlap is anything compared. */
export function joinTrades(parts: readonly Trades[]): Trades {
  const [first, ...later] = parts.toSorted((a, b) => a.time[0] - b.time[0]);
  const done: Trades[] = [];
  let open = first;
  for (const part of later) {
    const start = countBefore(open.time, part.time[0]);
    const end = countUpTo(part.time, open.time[open.time.length - 1]);
    done.push(sliceRows(open, 0, start));
    open = end === 0 ? part : mergeTrades(sliceRows(open, start), part);
  }
  return concatRows([...done, open]);
}
