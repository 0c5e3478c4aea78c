import { availableParallelism } from "node:os";
import type { Predictor } from "#lib/export/table.ts";
import { predictHere } from "#lib/export/tables/prediction-columns.ts";
import { sum } from "#lib/learning/evaluation/confusion.ts";
import { isMarket } from "#lib/market/source.ts";
import { assetPath } from "#lib/paths.ts";
import type { ExportRequest } from "#lib/schemas/export.ts";
import { Dataset } from "#lib/tasks/dataset.ts";
import { predictionWork, predictRows, stagesOf, type PredictionWork } from "#lib/tasks/predictions.ts";
import { Thread } from "../threads.ts";

/** Fewer are done before another thread has started. */
const CANDLES_A_THREAD = 150_000;
const MOST_THREADS = 4;

interface Share extends Pick<Dataset, "project" | "markets" | "log"> {
  kind: ExportRequest["predictions"];
  work: PredictionWork;
}

/** What each further thread does. */
export function run({ project, markets, log, kind, work }: Share): null {
  const dataset = new Dataset(project, markets, log);
  predictRows(dataset, stagesOf(dataset, kind), () => {}, work);
  return null;
}

/** Shares the refits of a long series among the machine's cores. */
export const predictOnThreads: Predictor = async (dataset, kind, onProgress) => {
  // Items cannot be sent to another thread.
  if (!dataset.sources.every(isMarket)) return predictHere(dataset, kind, onProgress);
  const { project, markets, log } = dataset;
  const candles = sum(markets.map((market) => market.candles.time.length));
  const count = Math.min(MOST_THREADS, availableParallelism(), Math.ceil(candles / CANDLES_A_THREAD));
  const others = Array.from({ length: count - 1 }, () => new Thread(assetPath("jobThread")));
  const share: Share = { project, markets, log, kind, work: predictionWork(dataset) };
  try {
    await Promise.all([
      ...others.map((thread) => thread.call("predict-share", { input: share })),
      Promise.try(() => predictRows(dataset, stagesOf(dataset, kind), onProgress, share.work)),
    ]);
    return share.work.predictions;
  } finally {
    await Promise.all(others.map((thread) => thread.stop()));
  }
};
