// Rounds and simulations beside the peers. scikit-activeml must be installed, or on PYTHONPATH.
// node bench/learning/speed.ts --data DIR --peers DIR --python PATH
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { aligned } from "#lib/cli/simulate-text.ts";
import { selectRows, spreadRows, type Matrix } from "#lib/learning/matrix.ts";
import { models } from "#lib/learning/models/registry.ts";
import { findNamed } from "#lib/learning/named.ts";
import { createRound } from "#lib/learning/round.ts";
import { strategies } from "#lib/learning/strategies/registry.ts";
import { createWindowLearner, fitWindowModel, type LearnerSettings } from "#lib/tasks/window-learner.ts";
import { examplesFrom, normalMatrix } from "#lib/testing/examples.ts";
import { syntheticMarket } from "#lib/testing/markets.ts";
import { flags, milliseconds, runPython } from "./setup.ts";

/** A fit on 300 labels and a batch of 10, with nothing kept from an earlier round. */
function roundTime(features: Matrix, model: string, strategy: string): number {
  const labelled = [...Array(300).keys()];
  const positions = new Float64Array(features.rows).map((_, row) => row);
  const pool = {
    features,
    positions,
    span: 1,
    ofEvents: false,
    reference: selectRows(features, spreadRows(features.rows, 1000)),
  };
  const input = {
    examples: examplesFrom(features, labelled, 4),
    labelled,
    taken: [],
    batchSize: 10,
    seed: 1,
  };
  return milliseconds(() =>
    createRound(pool, findNamed(models, model, "model"), findNamed(strategies, strategy, "strategy"))(input),
  );
}

const verdict = (met: boolean): string => (met ? "yes" : "NO");
const rounded = (times: number[]): string[] => times.map((time) => time.toFixed(0));

const rounds = [["A round, in ms", "samples", "ours", "scikit-activeml", "numpy", "met"]];
for (const size of [100_000, 1_000_000]) {
  const features = normalMatrix(size, 40);
  const peer: Record<string, number> = JSON.parse(
    runPython(join(import.meta.dirname, "peer_rounds.py"), String(size)),
  );
  const plain: Record<string, number> = JSON.parse(
    runPython(join(flags.peers, "round_time.py"), String(size)),
  ).milliseconds;
  for (const strategy of ["margin", "furthest-first", "badge", "vote-entropy"]) {
    const ours = roundTime(features, "softmax", strategy);
    const numpy = plain[strategy] ?? peer[`numpy ${strategy}`];
    rounds.push([
      strategy,
      ...rounded([size, ours, peer[strategy], numpy]),
      verdict(2 * ours <= peer[strategy] && ours < numpy),
    ]);
  }
  const ours = roundTime(features, "default", "default");
  rounds.push(["the default learner", ...rounded([size, ours]), "", "", verdict(ours < 1000)]);
}
console.log(
  `${aligned(rounds)}\nTargets: half of scikit-activeml, less than numpy, and 1 s for the default.\n`,
);

const markets = [syntheticMarket(1_000_000)];
const pool = { market: new Uint16Array(250_000), last: new Int32Array(250_000).map((_, row) => 4 * row + 3) };
const live = [
  [
    "250,000 windows of a million candles, in ms",
    "pool",
    "round, 300 labels",
    "round, 50,000",
    "fit alone, 300",
  ],
];
for (const task of ["regime", "event"] as const) {
  const settings: LearnerSettings = {
    task,
    window: 48,
    features: "default",
    model: "default",
    strategy: "default",
    classCount: 4,
    mirror: [0, 2, 1, 3],
  };
  const [few, many] = [300, 50_000].map((count) =>
    Array.from(spreadRows(1_000_000, count), (last) => ({
      market: 0,
      last,
      classIndex: Math.floor(last / 150) % 4,
      weight: 1,
    })),
  );
  const learner = createWindowLearner(markets, settings, pool);
  const times = [
    () => createWindowLearner(markets, settings, pool),
    ...[few, many].map((labels) => () => learner.round({ labels, taken: [], batchSize: 10, seed: 1 })),
    () => fitWindowModel(markets, settings, few, pool, 1),
  ].map((work) => milliseconds(work, 3));
  live.push([task, ...rounded(times)]);
}
console.log(`${aligned(live)}\n`);

const files = [
  "--candles",
  join(flags.data, "series/ethusdt_1h.csv"),
  "--truth",
  join(flags.data, "truth/ethusdt_1h.trend.csv"),
];
const command = [join(import.meta.dirname, "../../lib/cli/main.ts"), "simulate", ...files];
const simulateTime = (...options: string[]): number =>
  milliseconds(() => execFileSync(process.execPath, [...command, ...options]), 1);
const simulations = [["Two runs on 7,860 samples, in ms", "ours", "baseline.py", "met"]];
for (const [ourModel, peerModel] of [
  ["default", "forest"],
  ["softmax", "softmax"],
]) {
  const ours = simulateTime("--model", ourModel);
  const peer = milliseconds(
    () => runPython(join(flags.peers, "baseline.py"), ...files, "--model", peerModel),
    1,
  );
  simulations.push([
    `our ${ourModel} model, its ${peerModel}`,
    ...rounded([ours, peer]),
    verdict(2 * ours <= peer),
  ]);
}
console.log(`${aligned(simulations)}\nTarget: half of baseline.py.`);
