import { logRatio, ratio, softRatio } from "./ratios.ts";
import { baselinesOf, type StatisticGroup } from "./statistics.ts";

/** The net move of the last `length` candles, against their own volatility and the usual one. */
export function momentum(part: string, length: number, window: number): StatisticGroup {
  const { recent } = baselinesOf(window);
  const root = Math.sqrt(length);
  return {
    directional: [`return_${part}`, `return_vs_usual_${part}`],
    neutral: [],
    write(tape, values, at) {
      const move = tape.move(length);
      values[at] = ratio(move, root * tape.volatility(Math.max(length, window)));
      values[at + 1] = softRatio(move, root * tape.volatility(recent));
    },
  };
}

/** How straight the closes run: Kaufman's efficiency ratio, and a least-squares line. */
export function straightness(part: string, length: number): StatisticGroup {
  return {
    directional: [`efficiency_${part}`, `slope_${part}`, `line_fit_${part}`, `close_vs_mean_${part}`],
    neutral: [`trend_strength_${part}`, `line_r2_${part}`],
    write(tape, values, at) {
      const { close, end } = tape;
      const count = end - tape.before(length);
      const middle = end - (count - 1) / 2;
      let sum = 0;
      let squares = 0;
      let products = 0;
      for (let i = end - count + 1; i <= end; i++) {
        const level = close[i] - close[end];
        sum += level;
        squares += level * level;
        products += level * (i - middle);
      }
      const timeSpread = (count * (count * count - 1)) / 12;
      const levelSpread = Math.max(0, squares - (sum * sum) / count);
      const correlation = ratio(products, Math.sqrt(timeSpread * levelSpread));
      const efficiency = ratio(tape.move(length), count * tape.meanTravel(length));
      values[at] = efficiency;
      values[at + 1] = ratio(products * Math.sqrt(count), timeSpread * tape.volatility(length));
      values[at + 2] = correlation;
      values[at + 3] = ratio(-sum, Math.sqrt(count * levelSpread));
      values[at + 4] = Math.abs(efficiency);
      values[at + 5] = correlation * correlation;
    },
  };
}

/** The high and the low: where they fall, how far apart they are, and the swings between them. */
export function extremes(part: string, length: number, window: number): StatisticGroup {
  const { recent } = baselinesOf(window);
  return {
    directional: [`position_${part}`, `run_up_vs_drawdown_${part}`, `high_after_low_${part}`],
    neutral: [`span_${part}`, `span_vs_usual_${part}`, `pullback_${part}`],
    write(tape, values, at) {
      const { close, high, low, end } = tape;
      const start = tape.before(length) + 1;
      let top = high[start];
      let bottom = low[start];
      let topAt = start;
      let bottomAt = start;
      let drawdown = 0;
      let runUp = 0;
      for (let i = start; i <= end; i++) {
        if (high[i] > top) {
          top = high[i];
          topAt = i;
        }
        if (low[i] < bottom) {
          bottom = low[i];
          bottomAt = i;
        }
        if (top - close[i] > drawdown) drawdown = top - close[i];
        if (close[i] - bottom > runUp) runUp = close[i] - bottom;
      }
      const span = top - bottom;
      const root = Math.sqrt(length);
      values[at] = ratio(2 * close[end] - top - bottom, span);
      values[at + 1] = ratio(runUp - drawdown, root * tape.volatility(length));
      values[at + 2] = (topAt - bottomAt) / length;
      values[at + 3] = ratio(span, root * tape.volatility(length));
      values[at + 4] = logRatio(span, root * tape.volatility(recent));
      values[at + 5] = ratio(Math.min(runUp, drawdown), span);
    },
  };
}
