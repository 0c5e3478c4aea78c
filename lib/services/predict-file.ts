import { basename } from "node:path";
import { UserError } from "#lib/errors.ts";
import { readModelFile } from "#lib/export/model/model-file.ts";
import { predictionsTable } from "#lib/export/model/predictions.ts";
import { featureSetOf } from "#lib/export/model/saved-model.ts";
import type { Table } from "#lib/export/table.ts";
import { countOf, describeProblem } from "#lib/ingest/problems.ts";
import { readOneSeries } from "#lib/ingest/read-candles.ts";
import type { ReadSettings } from "#lib/ingest/settings.ts";
import { formatInterval } from "#lib/market/interval.ts";

/** Needs no database. The notes say what was assumed of the file, and what makes its predictions less sure. */
export async function predictFile(
  modelPath: string,
  candlesPath: string,
  settings: ReadSettings,
): Promise<{ table: Table; notes: string[] }> {
  const saved = await readModelFile(modelPath);
  const { market, notes, problems, problemCount } = await readOneSeries(candlesPath, settings);
  const name = basename(candlesPath);
  const count = market.candles.time.length;
  const has = `${name} has ${countOf(count, "candle")}`;
  if (count < saved.window) {
    throw new UserError(
      "invalid",
      `${has}, and the model's window is ${saved.window}. Give a longer history.`,
    );
  }
  if (problemCount > 0) {
    notes.push(`Left out ${countOf(problemCount, "row")}. The first: ${describeProblem(problems[0])}`);
  }
  const interval = formatInterval(market.interval);
  if (!saved.intervals.includes(interval)) {
    notes.push(
      `The model learnt from ${saved.intervals.join(" and ")} candles, but those of ${name} are ${interval}. Its predictions may not hold.`,
    );
  }
  const history = featureSetOf(saved).history(saved.window);
  if (count <= history) {
    notes.push(
      `${has}, and the features look back over ${countOf(history, "candle")}. A longer history may change the predictions.`,
    );
  }
  return { table: predictionsTable(saved, market), notes };
}
