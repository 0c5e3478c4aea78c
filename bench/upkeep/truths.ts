import { readdirSync } from "node:fs";
import path from "node:path";
import { readCandleFile } from "#lib/ingest/read-candles.ts";
import { readTimeLabels } from "#lib/ingest/read-time-labels.ts";
import type { Market } from "#lib/market/candles.ts";
import { mirrorByNames } from "#lib/tasks/mirror-names.ts";
import { truthOracle } from "#lib/tasks/oracles.ts";
import { createWindowLearner, type LearnerSettings, type SampleModel } from "#lib/tasks/window-learner.ts";
import { splitByTime } from "#lib/tasks/window-simulation.ts";
import { packWindows, type LabelledWindow } from "#lib/tasks/windows.ts";
import { flags } from "../learning/setup.ts";

export interface Truth {
  name: string;
  markets: Market[];
  settings: LearnerSettings;
  training: LabelledWindow[];
  test: LabelledWindow[];
}

/** Every DATA/truth/SERIES.CLASSES.csv whose name matches, with its series. */
export async function* truthsMatching(pattern: RegExp): AsyncGenerator<Truth> {
  for (const file of readdirSync(path.join(flags.data, "truth")).filter((name) => pattern.test(name))) {
    const markets = [await readCandleFile(path.join(flags.data, "series", `${file.split(".")[0]}.csv`))];
    const oracle = truthOracle(
      markets[0],
      await readTimeLabels(path.join(flags.data, "truth", file)),
      "regime",
    );
    const classes = {
      classCount: oracle.classNames.length,
      mirror: mirrorByNames(oracle.classNames),
    };
    const settings = {
      task: "regime",
      window: 48,
      features: "default",
      model: "default",
      strategy: "default",
      ...classes,
    } as const;
    yield { name: path.parse(file).name, markets, settings, ...splitByTime(markets, oracle, settings) };
  }
}

/** Labels from the default queue, ten at a time and without end. Each step gives the model fitted on them. */
export function* labelling(
  { markets, settings, training }: Truth,
  seed: number,
): Generator<{ labels: LabelledWindow[]; model: SampleModel }, never> {
  const learner = createWindowLearner(markets, settings, packWindows(training));
  const byCandle = new Map(training.map((answer) => [answer.last, answer]));
  for (let labels: LabelledWindow[] = []; ;) {
    const { picks, model } = learner.round({ labels, taken: [], batchSize: 10, seed });
    yield { labels, model };
    labels = [...labels, ...picks.flatMap(({ window }) => byCandle.get(window.last) ?? [])];
  }
}
