// The published experiment, repeated on many stretches of 200 hourly candles. docs/simulation.md describes it.
// node bench/learning/published.ts --data DIR
import { join } from "node:path";
import { aligned } from "#lib/cli/simulate-text.ts";
import { isUserError } from "#lib/errors.ts";
import { readCandleFile } from "#lib/ingest/read-candles.ts";
import { meanEstimate } from "#lib/learning/simulation/curves.ts";
import type { Scores } from "#lib/learning/simulation/result.ts";
import { percent } from "#lib/learning/simulation/wording.ts";
import { sliceCandles } from "#lib/market/candles.ts";
import { forwardReturnOracle } from "#lib/tasks/oracles.ts";
import { simulateWindows } from "#lib/tasks/window-simulation.ts";
import { flags, usualSimulation } from "./setup.ts";

const STRETCH = 200;
const settings = {
  ...usualSimulation,
  window: 1,
  features: "candle",
  models: ["softmax"],
  strategies: ["random", "entropy", "margin", "least-confidence", "furthest-first"],
  mirror: undefined,
  budget: 50,
  seeds: 1,
};

const market = await readCandleFile(join(flags.data, "series", "btcusd_1h_2018-2022.csv"));
const scores = new Map<string, Scores[]>();
for (let start = 0; start + STRETCH <= market.candles.time.length; start += STRETCH) {
  const markets = [{ ...market, candles: sliceCandles(market.candles, start, start + STRETCH) }];
  try {
    const oracle = forwardReturnOracle(markets, settings.lookahead, settings.threshold);
    const { runs, everything, majority } = simulateWindows(markets, oracle, settings);
    for (const { strategy, curve } of runs)
      scores.getOrInsert(`${strategy}, 50 labels`, []).push(curve[curve.length - 1]);
    scores.getOrInsert("all labels", []).push(everything[0]);
    scores.getOrInsert("majority class", []).push(majority);
  } catch (error) {
    // A stretch whose test part holds one class has nothing to measure.
    if (!isUserError(error)) throw error;
  }
}

function summary(shares: number[]): string {
  const { value, low, high } = meanEstimate(shares);
  return `${percent(value)} (${percent(low)} to ${percent(high)})`;
}

const rows = Array.from(scores, ([name, all]) => [
  name,
  summary(all.map((one) => one.accuracy!)),
  summary(all.map((one) => one.balancedAccuracy!)),
]);
console.log(
  aligned([[`${scores.get("all labels")?.length} stretches`, "accuracy", "balanced accuracy"], ...rows]),
);
