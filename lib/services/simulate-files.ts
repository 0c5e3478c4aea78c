import { readCandleFile } from "#lib/ingest/read-candles.ts";
import { readTimeLabels } from "#lib/ingest/read-time-labels.ts";
import type { ReadSettings } from "#lib/ingest/settings.ts";
import type { SimulationResult } from "#lib/learning/simulation/result.ts";
import { forwardReturnOracle, forwardScoreOracle, pairedMirror, truthOracle } from "#lib/tasks/oracles.ts";
import { simulateWindows, type SimulationSettings } from "#lib/tasks/window-simulation.ts";

export interface FileSimulation extends Omit<SimulationSettings, "mirror"> {
  candles: string;
  /** The zone and the order of dates hold for the truth file too. */
  reading?: ReadSettings;
  /** Without a truth file, forward returns are the oracle. */
  truth?: string;
  lookahead: number;
  threshold: number;
  /** Classes that swap when prices are flipped, each as `up:down`. */
  mirror?: readonly string[];
}

/** Needs no database. */
export async function simulateFiles(
  request: FileSimulation,
  onProgress?: (share: number) => void,
): Promise<SimulationResult> {
  const market = await readCandleFile(request.candles, request.reading);
  const isScore = request.task === "score";
  const oracle = request.truth
    ? truthOracle(market, await readTimeLabels(request.truth, isScore, request.reading), request.task)
    : isScore
      ? forwardScoreOracle([market], request.lookahead)
      : forwardReturnOracle([market], request.lookahead, request.threshold);
  const mirror = pairedMirror(request.mirror ?? [], oracle.classNames);
  return simulateWindows([market], oracle, { ...request, mirror }, onProgress);
}
