import { ratio } from "./ratios.ts";
import type { Indicators } from "./smoothed-indicators.ts";

export const channelNames = ["stochastic", "aroon", "money_flow", "efficiency", "volume_vs_usual"];

/** Lane's %K, Chande's Aroon oscillator, the money flow index by volume, and Kaufman's efficiency ratio. */
export const channel: Indicators = (tape, period) => () => {
  const { high, low, close, volume, end } = tape;
  const start = tape.before(period) + 1;
  let top = start;
  let bottom = start;
  let flow = 0;
  let turnover = 0;
  for (let i = start; i <= end; i++) {
    if (high[i] >= high[top]) top = i;
    if (low[i] <= low[bottom]) bottom = i;
    const direction = Math.sign(high[i] + low[i] + close[i] - (high[i - 1] + low[i - 1] + close[i - 1]));
    flow += direction * volume[i];
    turnover += Math.abs(direction) * volume[i];
  }
  return [
    50 + 50 * ratio(2 * close[end] - high[top] - low[bottom], high[top] - low[bottom]),
    (100 * (top - bottom)) / period,
    50 + 50 * ratio(flow, turnover),
    ratio(Math.abs(tape.move(period)), (end - start + 1) * tape.meanTravel(period)),
    ratio(tape.meanVolume(period), tape.meanVolume(10 * period)),
  ];
};

export const bandNames = ["bollinger_percent_b", "bollinger_width", "cci"];

/** Bollinger's bands at two standard deviations, and Lambert's commodity channel index. */
export const bands: Indicators = (tape, period) => () => {
  const { high, low, close, end } = tape;
  const start = tape.before(period) + 1;
  const count = end - start + 1;
  const last = high[end] + low[end] + close[end];
  // Prices are taken from the last one, so that a flat stretch sums to exactly zero.
  let mean = 0;
  let meanSquare = 0;
  let typical = 0;
  for (let i = start; i <= end; i++) {
    mean += (close[i] - close[end]) / count;
    meanSquare += (close[i] - close[end]) ** 2 / count;
    typical += (high[i] + low[i] + close[i] - last) / count;
  }
  let deviation = 0;
  for (let i = start; i <= end; i++)
    deviation += Math.abs(high[i] + low[i] + close[i] - last - typical) / count;
  const width = 4 * Math.sqrt(Math.max(0, meanSquare - mean * mean));
  return [50 - 100 * ratio(mean, width), 100 * width, ratio(-typical, 0.015 * deviation)];
};
