import type { EpochMs } from "#lib/market/time.ts";
import { spreadWindows } from "#lib/tasks/frame.ts";
import { fitOnEverything, guessesOf } from "#lib/tasks/predictions.ts";
import type { SampleModel } from "#lib/tasks/window-learner.ts";
import type { Workspace } from "./workspace.ts";

const POINTS = 1200;

export interface OverviewPoint {
  time: EpochMs;
  close: number;
  /** Null until two classes have labels. */
  classIndex: number | null;
}

/** The model refitted on every label, for showing classes. It is undefined until it has two to tell apart. */
export function bestModel(workspace: Workspace): SampleModel | undefined {
  const { dataset } = workspace;
  return workspace.rememberThroughAppends(
    "best",
    [dataset.logPosition, dataset.learnerSettings(), workspace.classMeanings],
    () =>
      new Set(dataset.labels().map(({ classIndex }) => classIndex)).size > 1
        ? fitOnEverything(dataset)
        : undefined,
  );
}

/** A whole series at evenly spaced candles, with the model's class for the window that ends on each. */
export function overview(workspace: Workspace, { seriesId }: { seriesId: string }): OverviewPoint[] {
  const { dataset } = workspace;
  const ranges = dataset.project.series.map(({ id }, market) => ({
    first: dataset.project.window - 1,
    last: id === seriesId ? dataset.markets[market].candles.time.length - 1 : -1,
  }));
  const windows = spreadWindows(ranges, POINTS);
  const model = bestModel(workspace);
  const guesses = model && guessesOf(model, windows);
  return Array.from(windows.last, (last, row) => {
    const { time, close } = dataset.markets[windows.market[row]].candles;
    return { time: time[last], close: close[last], classIndex: guesses?.[row].classIndex ?? null };
  });
}
