import { createMatrix, type Matrix } from "#lib/learning/matrix.ts";
import type { Market } from "#lib/market/candles.ts";
import { ratio } from "./ratios.ts";
import { readWindows } from "./read-windows.ts";
import { largestSwing } from "./swing.ts";

const BASELINE = 2048;

/**
 * One column: the largest swing in each window's last quarter, in units of the long-run volatility before it.
 * The way back counts too, so a move ranks highest in the window that shows how it played out.
 */
export function unusualMoves(market: Market, lasts: Int32Array, window: number): Matrix {
  const length = Math.ceil(window / 4);
  const moves = createMatrix(lasts.length, 1);
  readWindows(market, lasts, BASELINE + length, (tape, row) => {
    const { size, rebound } = largestSwing(tape, length);
    moves.values[row] = ratio(size + Math.sign(size) * rebound, tape.volatility(BASELINE, length));
  });
  return moves;
}
