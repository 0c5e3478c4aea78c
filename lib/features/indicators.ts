import { createMatrix } from "#lib/learning/matrix.ts";
import type { FeatureSet } from "./feature-set.ts";
import { bandNames, bands, channel, channelNames } from "./range-indicators.ts";
import { readWindows } from "./read-windows.ts";
import { macd, macdNames, wilder, wilderNames, type Indicators } from "./smoothed-indicators.ts";
import type { Tape } from "./tape.ts";

/** After this many periods an exponential average has forgotten where it started, to a float's precision. */
const PERIODS_OF_HISTORY = 20;
const LONGEST_USUAL_PERIOD = 20;

/** Each family at its customary period, and again over the whole window. */
function familiesOf(window: number): { names: string[]; prepare: Indicators; period: number }[] {
  const twice = (names: string[], prepare: Indicators, usual: number) =>
    [usual, window].map((period, i) => ({
      names: names.map((name) => `${name}_${i === 0 ? usual : "window"}`),
      prepare,
      period,
    }));
  return [
    ...twice(wilderNames, wilder, 14),
    ...twice(channelNames, channel, 14),
    ...twice(bandNames, bands, LONGEST_USUAL_PERIOD),
    { names: macdNames, prepare: macd, period: 14 },
  ];
}

/** They keep their customary scales, so that a rule reads as a trader would write it. That rules out the mirror. */
export const indicators: FeatureSet = {
  name: "indicators",
  summary:
    "RSI, ADX, ATR, MACD, Bollinger bands and other classics, at their usual periods and the window's.",
  names: (window) => familiesOf(window).flatMap(({ names }) => names),
  history: (window) => PERIODS_OF_HISTORY * Math.max(window, LONGEST_USUAL_PERIOD),
  compute(market, lasts, window) {
    const families = familiesOf(window);
    const features = createMatrix(lasts.length, indicators.names(window).length);
    const readers = new WeakMap<Tape, (() => number[])[]>();
    const prepareAll = (tape: Tape) => families.map(({ prepare, period }) => prepare(tape, period));
    readWindows(market, lasts, indicators.history(window), (tape, row) => {
      let at = row * features.columns;
      for (const read of readers.getOrInsertComputed(tape, prepareAll)) {
        for (const value of read()) features.values[at++] = value;
      }
    });
    return features;
  },
};
