import { logRatio, ratio, softRatio } from "./ratios.ts";
import { baselinesOf, statisticSet, type StatisticGroup } from "./statistics.ts";
import { largestSwing } from "./swing.ts";

/** The last `length` candles against what was usual before them. */
function shock(part: string, length: number, window: number): StatisticGroup {
  const { recent, long } = baselinesOf(window);
  const root = Math.sqrt(length);
  return {
    directional: [
      `move_${part}`,
      `swing_${part}`,
      `swing_vs_long_run_${part}`,
      `swing_vs_window_${part}`,
      `rebound_${part}`,
    ],
    neutral: [`retraced_${part}`, `range_${part}`, `volume_${part}`, `swing_size_${part}`],
    write(tape, values, at) {
      const { size: swing, rebound } = largestSwing(tape, length);
      const usual = root * tape.volatility(recent, length);
      values[at] = softRatio(tape.move(length), usual);
      values[at + 1] = softRatio(swing, usual);
      values[at + 2] = softRatio(swing, root * tape.volatility(long, length));
      values[at + 3] = softRatio(swing, root * tape.volatility(window, length));
      values[at + 4] = softRatio(-Math.sign(swing) * rebound, usual);
      values[at + 5] = ratio(rebound, Math.abs(swing));
      values[at + 6] = logRatio(tape.meanRange(length), tape.meanRange(recent, length));
      values[at + 7] = logRatio(tape.meanVolume(length), tape.meanVolume(recent, length));
      values[at + 8] = Math.abs(values[at + 1]);
    },
  };
}

export const moves = statisticSet(
  { name: "moves", summary: "The latest moves against what was usual before them. The default for events." },
  (window) => [
    shock("last", 1, window),
    shock("sixteenth", Math.ceil(window / 16), window),
    shock("eighth", Math.ceil(window / 8), window),
    shock("quarter", Math.ceil(window / 4), window),
    shock("half", Math.ceil(window / 2), window),
    shock("window", window, window),
  ],
);
