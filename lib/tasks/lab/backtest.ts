import { sum } from "#lib/learning/evaluation/confusion.ts";

export interface Performance {
  totalReturn: number;
  /** The deepest fall from a peak, as a share of that peak. */
  drawdown: number;
  /** The share of candles with a position. */
  exposure: number;
  trades: number;
  winRate: number | null;
  /** What the winning trades made over what the losing ones lost. Null without a loss. */
  profitFactor: number | null;
}

/**
 * Trades the whole equity on each candle's position: 1, 0 or -1. A trade keeps its quantity until the position
 * changes, and pays `cost` as a share of the value traded, going in and coming out. `steps` are from
 * `stepReturns`, and `equity[i]` is what closing at the end of step `i` would leave of 1.
 */
export function backtest(
  positions: Int8Array,
  steps: Float64Array,
  cost: number,
): { performance: Performance; equity: Float64Array } {
  const equity = new Float64Array(positions.length);
  const trades: number[] = [];
  let [banked, price, peak, drawdown, exposed] = [1, 1, 1, 0, 0];
  for (let at = 0; at < positions.length; at++) {
    equity[at] = banked;
    if (positions[at] === 0 || banked === 0 || Number.isNaN(steps[at])) continue;
    exposed++;
    price *= 1 + steps[at];
    const gain = Math.max(-1, positions[at] * (price - 1) - cost * (1 + price));
    equity[at] = banked * (1 + gain);
    peak = Math.max(peak, equity[at]);
    drawdown = Math.max(drawdown, 1 - equity[at] / peak);
    if (positions[at + 1] !== positions[at] || Number.isNaN(steps[at + 1]) || gain === -1) {
      trades.push(banked * gain);
      [banked, price] = [equity[at], 1];
    }
  }
  const wins = trades.filter((gain) => gain > 0);
  const lost = -sum(trades.filter((gain) => gain < 0));
  return {
    equity,
    performance: {
      totalReturn: banked - 1,
      drawdown,
      exposure: exposed / positions.length,
      trades: trades.length,
      winRate: trades.length > 0 ? wins.length / trades.length : null,
      profitFactor: lost > 0 ? sum(wins) / lost : null,
    },
  };
}
