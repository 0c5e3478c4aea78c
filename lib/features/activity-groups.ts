import { logRatio, ratio } from "./ratios.ts";
import { baselinesOf, type StatisticGroup } from "./statistics.ts";

/** How lively the last `length` candles are beside what has been usual. */
export function activity(part: string, length: number, window: number): StatisticGroup {
  const { recent, long } = baselinesOf(window);
  return {
    directional: [],
    neutral: [`volatility_${part}`, `volatility_vs_long_run_${part}`, `range_${part}`, `volume_${part}`],
    write(tape, values, at) {
      const volatility = tape.volatility(length);
      values[at] = logRatio(volatility, tape.volatility(recent));
      values[at + 1] = logRatio(volatility, tape.volatility(long));
      values[at + 2] = logRatio(tape.meanRange(length), tape.meanRange(recent));
      values[at + 3] = logRatio(tape.meanVolume(length), tape.meanVolume(recent));
    },
  };
}

/** More views of the window's volatility: outright, against the window before, and less swayed by one candle. */
export function turbulence(window: number): StatisticGroup {
  const { long } = baselinesOf(window);
  return {
    directional: [],
    neutral: ["log_volatility", "volatility_vs_previous_window", "travel_vs_long_run", "range_vs_long_run"],
    write(tape, values, at) {
      const volatility = tape.volatility(window);
      values[at] = Math.log(volatility + 1e-6);
      values[at + 1] = logRatio(volatility, tape.volatility(window, window));
      values[at + 2] = logRatio(tape.meanTravel(window), tape.meanTravel(long));
      values[at + 3] = logRatio(tape.meanRange(window), tape.meanRange(long));
    },
  };
}

/** What the single candles look like, in whatever order they come. */
export function texture(window: number): StatisticGroup {
  return {
    directional: ["skew", "rising_share", "wick_balance", "volume_balance"],
    neutral: ["kurtosis", "autocorrelation", "body_share"],
    write(tape, values, at) {
      const { open, high, low, close, step, volume, end } = tape;
      const start = tape.before(window) + 1;
      const count = end - start + 1;
      let cubes = 0;
      let fourths = 0;
      let lagged = 0;
      let rising = 0;
      let risingVolume = 0;
      let bodies = 0;
      let wicks = 0;
      for (let i = start; i <= end; i++) {
        const square = step[i] * step[i];
        const sign = Number(step[i] > 0) - Number(step[i] < 0);
        cubes += square * step[i];
        fourths += square * square;
        if (i > start) lagged += step[i] * step[i - 1];
        rising += sign;
        risingVolume += sign * volume[i];
        bodies += Math.abs(close[i] - open[i]);
        wicks += high[i] + low[i] - open[i] - close[i];
      }
      const volatility = tape.volatility(window);
      const variance = volatility * volatility;
      const ranges = count * tape.meanRange(window);
      values[at] = ratio(cubes, count * variance * volatility);
      values[at + 1] = rising / count;
      values[at + 2] = ratio(wicks, ranges);
      values[at + 3] = ratio(risingVolume, count * tape.meanVolume(window));
      values[at + 4] = logRatio(fourths, count * variance * variance);
      values[at + 5] = ratio(lagged, count * variance);
      values[at + 6] = ratio(bodies, ranges);
    },
  };
}
