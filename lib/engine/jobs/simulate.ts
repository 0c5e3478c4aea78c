import type { SourceFile } from "#lib/ingest/read-candles.ts";
import { readTimeLabels } from "#lib/ingest/read-time-labels.ts";
import type { SimulationResult } from "#lib/learning/simulation/result.ts";
import type { SimulationRequest } from "#lib/schemas/simulation.ts";
import type { Dataset } from "#lib/tasks/dataset.ts";
import { startsOf } from "#lib/market/source.ts";
import { countUpTo } from "#lib/market/time.ts";
import {
  forwardReturnOracle,
  ownLabelsOracle,
  pairedMirror,
  truthOracle,
  type Oracle,
} from "#lib/tasks/oracles.ts";
import { simulateWindows, type SimulationSettings } from "#lib/tasks/window-simulation.ts";
import { loadDataset } from "../load-dataset.ts";
import type { JobContext } from "./context.ts";

interface Input {
  projectId: string;
  request: SimulationRequest;
  truth: SourceFile | undefined;
}

type Setup = { oracle: Oracle } & Pick<SimulationSettings, "task" | "mirror">;

export async function run(input: Input, { onProgress }: JobContext): Promise<SimulationResult> {
  const dataset = await loadDataset(input.projectId);
  const { oracle, ...setup } = await setUp(dataset, input);
  const strategies = [...new Set([...input.request.strategies, "random"])];
  const { model, modelSettings, ...learner } = dataset.learnerSettings();
  const runsAlone = input.request.models.every((name) => name === model);
  const settings = {
    ...learner,
    ...input.request,
    ...setup,
    strategies,
    modelSettings: runsAlone ? modelSettings : {},
  };
  return simulateWindows(dataset.sources, oracle, settings, onProgress);
}

async function setUp(dataset: Dataset, { request: { oracle: source }, truth }: Input): Promise<Setup> {
  const { task, mirror } = dataset.learnerSettings();
  switch (source.kind) {
    case "labels":
      return { oracle: ownLabels(dataset), task, mirror };
    case "forward-return": {
      const oracle = forwardReturnOracle(dataset.markets, source.lookahead, source.threshold);
      return { oracle, task: "regime", mirror: undefined };
    }
    case "truth": {
      const market = dataset.marketNamed(source.seriesId);
      const oracle = truthOracle(
        dataset.markets[market],
        await readTimeLabels(truth?.path ?? "", task === "score"),
        task,
      );
      return {
        oracle: { ...oracle, labels: oracle.labels.map((label) => ({ ...label, market })) },
        task,
        mirror: pairedMirror(source.mirror, oracle.classNames),
      };
    }
  }
}

/** Hindsight labels are left out: they may never be test labels. */
function ownLabels(dataset: Dataset): Oracle {
  const labels = dataset.labels().filter(({ hindsight }) => !hindsight);
  const lookahead = labels.reduce((most, { sample, knownAt }) => {
    const { market, last } = dataset.windowOf(sample);
    return Math.max(most, countUpTo(startsOf(dataset.sources[market]), knownAt - 1) - 1 - last);
  }, 0);
  const names = dataset.project.classes.map(({ name }) => name);
  return ownLabelsOracle(names, dataset.labelledWindows(labels), lookahead);
}
