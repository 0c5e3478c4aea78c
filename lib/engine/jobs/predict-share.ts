import { availableParallelism } from "node:os";
import type { Predictor } from "#lib/export/table.ts";
import { predictHere } from "#lib/export/tables/prediction-columns.ts";
import { sum } from "#lib/learning/evaluation/confusion.ts";
import { isMarket } from "#lib/market/source.ts";
import { countBefore } from "#lib/market/time.ts";
import { assetPath } from "#lib/paths.ts";
import type { ExportRequest } from "#lib/schemas/export.ts";
import { Dataset } from "#lib/tasks/dataset.ts";
import {
  blankPredictions,
  predictRows,
  predictStage,
  stagesOf,
  type Predictions,
  type Stage,
} from "#lib/tasks/predictions.ts";
import { Thread } from "../threads.ts";

/** Fewer are done before another thread has started. */
const CANDLES_A_THREAD = 150_000;
const MOST_THREADS = 4;

interface Share extends Pick<Dataset, "project" | "markets" | "log"> {
  kind: ExportRequest["predictions"];
  predictions: Predictions[];
  nextStage: Int32Array;
  isDone: Int32Array;
}

/** What each further thread does. */
export function run(share: Share): null {
  const dataset = new Dataset(share.project, share.markets, share.log);
  const stages = stagesOf(dataset, share.kind);
  for (let next; (next = Atomics.add(share.nextStage, 0, 1)) < stages.length;)
    finish(dataset, stages, next, share);
  return null;
}

function finish(dataset: Dataset, stages: readonly Stage[], index: number, share: Share): void {
  predictStage(dataset, stages[index], share.predictions);
  Atomics.store(share.isDone, index, 1);
}

/**
 * Other threads work through the refits of a long series while this one writes the rows. Rather than wait for a stage
 * it takes the next, and at the end repeats the one that it needs, so a thread that fails costs only time.
 */
export const predictOnThreads: Predictor = (dataset, kind, onProgress) => {
  // Items cannot be sent to another thread.
  if (!dataset.sources.every(isMarket)) return predictHere(dataset, kind, onProgress);
  const { project, markets, log } = dataset;
  const stages = stagesOf(dataset, kind);
  const candles = sum(markets.map((market) => market.candles.time.length));
  const count = Math.min(
    MOST_THREADS,
    availableParallelism(),
    stages.length,
    Math.ceil(candles / CANDLES_A_THREAD),
  );
  if (count < 2) return predictRows(dataset, stages, onProgress);
  const [nextStage, isDone] = [1, stages.length].map(
    (length) => new Int32Array(new SharedArrayBuffer(4 * length)),
  );
  const share: Share = {
    project,
    markets,
    log,
    kind,
    predictions: blankPredictions(dataset),
    nextStage,
    isDone,
  };
  for (let other = 1; other < count; other++) {
    const thread = new Thread(assetPath("jobThread"));
    void Promise.allSettled([thread.call("predict-share", { input: share })]).then(() => thread.stop());
  }
  return markets.map(({ candles: { time } }, market) => ({
    ...share.predictions[market],
    complete(row) {
      const needed = stages.findIndex(({ until }) => time[row] < until);
      while (!Atomics.load(isDone, needed)) {
        const next = Atomics.add(nextStage, 0, 1);
        finish(dataset, stages, next < stages.length ? next : needed, share);
      }
      return countBefore(time, stages[needed].until);
    },
  }));
};
