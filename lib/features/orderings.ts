import { createMatrix } from "#lib/learning/matrix.ts";
import type { FeatureSet } from "./feature-set.ts";
import { ratio } from "./ratios.ts";
import { readWindows } from "./read-windows.ts";

const CANDLES_BACK = [3, 2, 1, 0];
const PRICES = ["open", "high", "low", "close"] as const;
/** The candles whose mean range is the unit. */
const BASELINE = 20;

const names = CANDLES_BACK.flatMap((back) => PRICES.map((price) => `${price}_${back}_back`));

export const orderings: FeatureSet = {
  name: "orderings",
  summary: "The prices of the last four candles, from the last close, in units of the mean range.",
  names: () => names,
  history: () => BASELINE,
  unscaled: true,
  compute(market, lasts) {
    const features = createMatrix(lasts.length, names.length);
    readWindows(market, lasts, BASELINE, (tape, row) => {
      const unit = tape.meanRange(BASELINE);
      let at = row * names.length;
      for (const back of CANDLES_BACK) {
        const slot = Math.max(1, tape.end - back);
        for (const price of PRICES)
          features.values[at++] = ratio(tape[price][slot] - tape.close[tape.end], unit);
      }
    });
    return features;
  },
};
