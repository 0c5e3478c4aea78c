import type { Market } from "#lib/market/candles.ts";
import { Tape } from "./tape.ts";

const LONGEST_RUN = 32_768;

/**
 * Calls `read` with a tape that ends on each window's last candle and reaches `history` candles back.
 * Returns are logarithmic, or plain differences where that history holds a price at or below zero.
 */
export function readWindows(
  market: Market,
  lasts: Int32Array,
  history: number,
  read: (tape: Tape, row: number) => void,
): void {
  const { low } = market.candles;
  for (let from = 0, to = 1; from < lasts.length; from = to++) {
    const first = Math.max(0, lasts[from] - history);
    let lastNonPositive = lasts[from];
    while (lastNonPositive >= first && low[lastNonPositive] > 0) lastNonPositive--;
    const logarithmic = lastNonPositive < first;

    // Windows that follow closely, with the same kind of return, share one tape.
    for (; to < lasts.length && lasts[to] - lasts[from] < LONGEST_RUN; to++) {
      const ahead = lasts[to] - lasts[to - 1];
      if (ahead < 0 || ahead > history) break;
      for (let i = lasts[to - 1] + 1; i <= lasts[to]; i++) if (low[i] <= 0) lastNonPositive = i;
      if (lastNonPositive < Math.max(0, lasts[to] - history) !== logarithmic) break;
    }

    const tape = new Tape(market, first, lasts[to - 1], logarithmic);
    for (let row = from; row < to; row++) {
      tape.end = lasts[row] - first + 1;
      read(tape, row);
    }
  }
}
