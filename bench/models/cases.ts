import { readdirSync } from "node:fs";
import { join } from "node:path";
import { indicators } from "#lib/features/indicators.ts";
import { readCandleFile } from "#lib/ingest/read-candles.ts";
import { readTimeLabels } from "#lib/ingest/read-time-labels.ts";
import type { Examples } from "#lib/learning/examples.ts";
import type { Matrix } from "#lib/learning/matrix.ts";
import type { ListedModel } from "#lib/learning/models/model.ts";
import { permutation, seededRandom } from "#lib/learning/random.ts";
import type { Experiment } from "#lib/learning/simulation/experiment.ts";
import { measuresOf } from "#lib/learning/simulation/measures.ts";
import type { Scores } from "#lib/learning/simulation/result.ts";
import { examplesAt } from "#lib/learning/simulation/trial.ts";
import type { Market } from "#lib/market/candles.ts";
import { truthOracle, type Oracle } from "#lib/tasks/oracles.ts";
import { windowExperiment } from "#lib/tasks/window-simulation.ts";
import { flags, usualSimulation } from "../learning/setup.ts";

const { window } = usualSimulation;

interface Source {
  name: string;
  task: "regime" | "score";
  market: Market;
  oracle: Oracle;
}

/** A rule-made score of trend strength that no default feature gives outright: ADX, signed by the leading direction. */
function asScores(market: Market, { labels, ...rest }: Oracle): Oracle {
  const { values, columns } = indicators.compute(
    market,
    Int32Array.from(labels, ({ last }) => last),
    window,
  );
  const [adx, spread] = ["adx_14", "di_spread_14"].map((name) => indicators.names(window).indexOf(name));
  const scored = labels.map((label, row) => {
    const value = (Math.tanh(values[row * columns + spread] / 10) * values[row * columns + adx]) / 25;
    return { ...label, classIndex: 0, value };
  });
  return { ...rest, labels: scored };
}

/** Each regime truth file, and a score for each series that has one of trends. */
export async function readSources(): Promise<Source[]> {
  const sources: Source[] = [];
  for (const file of readdirSync(join(flags.data, "truth")).filter((name) => name.includes(flags.only))) {
    const [series, kind] = file.split(".");
    if (kind !== "trend" && kind !== "swing") continue;
    const market = await readCandleFile(join(flags.data, "series", `${series}.csv`));
    const oracle = truthOracle(market, await readTimeLabels(join(flags.data, "truth", file)), "regime");
    sources.push({ name: `${series}.${kind}`, task: "regime", market, oracle });
    if (kind === "trend")
      sources.push({ name: `${series}.score`, task: "score", market, oracle: asScores(market, oracle) });
  }
  return sources;
}

/** With no mirror and no other hint, since scikit-learn gets none. */
export function experimentOn({ task, market, oracle }: Source, model?: string): Experiment {
  return {
    ...windowExperiment([market], oracle, { ...usualSimulation, task, model, mirror: undefined }),
    hints: {},
  };
}

export function drawLabels(experiment: Experiment, count: number, seed: number): Examples {
  const rows = permutation(experiment.answers.length, seededRandom(seed)).slice(0, count).sort();
  return examplesAt(experiment, [...rows]);
}

/** Accuracy, or for scores the variance explained, in per cent. */
function points({ accuracy, explained }: Scores): number {
  return 100 * (accuracy ?? explained!);
}

export function pointsOf(experiment: Experiment, predictions: Matrix): number {
  return points(measuresOf(experiment).of(predictions));
}

export function testPoints(model: ListedModel, experiment: Experiment, count: number, seed: number): number {
  const { predict } = model.fit(
    drawLabels(experiment, count, seed),
    experiment.pool.reference,
    seededRandom(seed),
  );
  return pointsOf(experiment, predict(experiment.test.features));
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}
