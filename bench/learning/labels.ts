// Labels needed to match the best of the peer's four runs, on every DATA/truth/SERIES.CLASSES.csv.
// node bench/learning/labels.ts --data DIR --peers DIR --python PATH [--cache DIR] [--only TEXT] [--no-mirror]
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { aligned } from "#lib/cli/simulate-text.ts";
import { readTimeLabels } from "#lib/ingest/read-time-labels.ts";
import { labelsToReach } from "#lib/learning/simulation/curves.ts";
import type { Measurement, Metric, SimulationResult } from "#lib/learning/simulation/result.ts";
import { percent } from "#lib/learning/simulation/wording.ts";
import { simulateFiles } from "#lib/services/simulate-files.ts";
import { flags, median, runPython, usualSimulation } from "./setup.ts";

interface Case {
  name: string;
  candles: string;
  truth: string;
  task: "regime" | "event";
  noise: number;
}

function peerCurves({ name, candles, truth, task, noise }: Case): Measurement[][] {
  // Random picks do not depend on the batch, so a large one gives the same figures from fewer fits.
  return Object.entries({ margin: 10, random: task === "event" ? 50 : 300 }).flatMap(([strategy, batch]) => {
    const kept = flags.cache && join(flags.cache, `${name}.${noise}.${strategy}.json`);
    const options = Object.entries({ candles, truth, task, noise, strategy, batch }).map(
      ([flag, value]) => `--${flag}=${value}`,
    );
    const json =
      kept && existsSync(kept)
        ? readFileSync(kept, "utf8")
        : runPython(join(flags.peers, "baseline.py"), ...options);
    if (kept) writeFileSync(kept, json);
    return (JSON.parse(json) as SimulationResult).runs.map((run) => run.curve);
  });
}

function best(curves: Measurement[][], labels: number, key: Metric | "found"): number {
  return Math.max(...curves.map((curve) => curve.find((point) => point.labels === labels)?.[key] ?? 0));
}

if (flags.cache) mkdirSync(flags.cache, { recursive: true });
const regimes = [
  ["Balanced accuracy", "noise", "peer at 300", "ours at 50", "at 150", "at 300", "labels to match", "met"],
];
const events = [
  [
    "Average precision",
    "peer at 300",
    "ours at 150",
    "labels to match",
    "peer's events at 50",
    "ours",
    "met",
  ],
];
const needed: number[] = [];

for (const file of readdirSync(join(flags.data, "truth")).filter(
  (name) => name.endsWith(".csv") && name.includes(flags.only),
)) {
  const [series, classes] = file.split(".");
  const files = {
    candles: join(flags.data, "series", `${series}.csv`),
    truth: join(flags.data, "truth", file),
  };
  const task = (await readTimeLabels(files.truth)).labels.includes("none") ? "event" : "regime";
  for (const noise of task === "event" ? [0] : [0, 0.1]) {
    const name = `${series}.${classes}`;
    console.error(`${name} with noise ${noise}`);
    const peer = peerCurves({ name, ...files, task, noise });
    const mirror = flags["no-mirror"] ? ["none"] : undefined;
    const { runs, metric } = await simulateFiles({ ...usualSimulation, ...files, task, noise, mirror });
    const ours = (labels: number, key: Metric | "found" = metric): number =>
      best([runs[0].curve], labels, key);
    const level = best(peer, 300, metric);
    const labels = labelsToReach(runs[0].curve, metric, level) ?? Infinity;
    const reached = labels > 300 ? "never" : String(labels);
    if (task === "regime") {
      needed.push(labels);
      const scores = [level, ours(50), ours(150), ours(300)].map((score) => percent(score));
      regimes.push([name, percent(noise, 0), ...scores, reached, labels <= 150 ? "yes" : "NO"]);
    } else {
      const found = [best(peer, 50, "found"), ours(50, "found")];
      const met = labels <= 150 && found[1] >= 3 * found[0];
      events.push([
        name,
        percent(level),
        percent(ours(150)),
        reached,
        ...found.map((count) => count.toFixed(1)),
        met ? "yes" : "NO",
      ]);
    }
  }
}

console.log(
  `${aligned(regimes)}\nMedian labels to match: ${median(needed)}. Targets: 150 on each, 75 as the median.\n`,
);
console.log(`${aligned(events)}\nTargets: 150 labels, and three times the peer's events.`);
