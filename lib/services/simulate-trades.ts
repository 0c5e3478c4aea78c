import { basename } from "node:path";
import { UserError } from "#lib/errors.ts";
import { onlySeries, unlessRefused } from "#lib/ingest/findings.ts";
import { openTables } from "#lib/ingest/formats/registry.ts";
import { readTruthRows } from "#lib/ingest/read-time-labels.ts";
import { readTrades } from "#lib/ingest/trades/read-trades.ts";
import type { SimulationResult } from "#lib/learning/simulation/result.ts";
import { Bursts } from "#lib/market/bursts.ts";
import { burstTruthOracle, markoutOracle } from "#lib/tasks/burst-oracles.ts";
import { pairedMirror } from "#lib/tasks/oracles.ts";
import { simulateWindows } from "#lib/tasks/window-simulation.ts";
import type { FileSimulation } from "./simulate-files.ts";

/** Without a truth file, what the price did next is the oracle. Needs no database. */
export async function simulateTrades(
  { trades: path, truth, reading = {}, ...request }: Omit<FileSimulation, "candles"> & { trades: string },
  onProgress?: (share: number) => void,
): Promise<SimulationResult> {
  const tables = await openTables([{ path, name: basename(path) }]);
  const bursts = new Bursts(onlySeries(unlessRefused(await readTrades(tables, reading)).series, path).rows);
  if (bursts.starts.length === 0)
    throw new UserError(
      "invalid",
      `${basename(path)} has too few trades to tell a burst from the usual flow.`,
    );
  const oracle = truth
    ? burstTruthOracle(bursts, await readTruthRows(truth, reading))
    : markoutOracle(bursts, request.lookahead);
  const mirror = pairedMirror(request.mirror ?? [], oracle.classNames);
  return simulateWindows([bursts], oracle, { ...request, window: 1, mirror }, onProgress);
}
