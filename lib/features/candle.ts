import { createMatrix } from "#lib/learning/matrix.ts";
import type { FeatureSet } from "./feature-set.ts";
import { ratio } from "./ratios.ts";
import { readWindows } from "./read-windows.ts";

const names = ["log_return", "body", "upper_wick", "lower_wick", "volume_change"];

export const candle: FeatureSet = {
  name: "candle",
  summary: "The last candle alone: its return, body, wicks and change in volume.",
  names: () => names,
  history: () => 1,
  compute(market, lasts) {
    const { open, high, low, close, volume } = market.candles;
    const features = createMatrix(lasts.length, names.length);
    readWindows(market, lasts, 1, (tape, row) => {
      const i = lasts[row];
      const range = high[i] - low[i];
      const earlierVolume = volume[Math.max(0, i - 1)];
      const values = [
        tape.step[tape.end],
        ratio(Math.abs(close[i] - open[i]), range),
        ratio(high[i] - Math.max(open[i], close[i]), range),
        ratio(Math.min(open[i], close[i]) - low[i], range),
        ratio(volume[i] - earlierVolume, earlierVolume),
      ];
      features.values.set(values, row * names.length);
    });
    return features;
  },
};
