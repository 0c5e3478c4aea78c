import { readLabelledHeadlines } from "#lib/ingest/headlines/read-labelled.ts";
import { countOf } from "#lib/ingest/problems.ts";
import type { SimulationResult } from "#lib/learning/simulation/result.ts";
import { simulate } from "#lib/learning/simulation/simulate.ts";
import { onText } from "#lib/tasks/text-learner.ts";
import { splitAgainst, splitStories, textExperiment } from "#lib/tasks/text-simulation.ts";
import type { FileSimulation } from "./simulate-files.ts";

export interface HeadlineSimulation extends Omit<FileSimulation, "candles"> {
  headlines: string;
  /** Without it, the headlines are split as a project would split them. */
  test?: string;
}

/** Needs no database. */
export async function simulateHeadlines(
  request: HeadlineSimulation,
  onProgress?: (share: number) => void,
): Promise<SimulationResult> {
  const { reading = {}, testFrom } = request;
  for (const model of request.models) onText.check({ ...request, model, strategy: "default" });
  const pool = await readLabelledHeadlines(request.headlines, reading);
  const held = request.test ? await readLabelledHeadlines(request.test, reading) : undefined;
  const split = held ? splitAgainst(pool.rows, held.rows) : splitStories(pool.rows, testFrom);
  const result = simulate(textExperiment(split), request, onProgress);
  const unusable = pool.leftOut + (held?.leftOut ?? 0);
  const copies = pool.rows.text.length - split.training.length - (held ? 0 : split.test.length);
  if (unusable > 0)
    result.notes.push(`Left out ${countOf(unusable, "row")} with no label or no usable text.`);
  if (copies > 0) result.notes.push(`Left out ${countOf(copies, "near-duplicate")}.`);
  return result;
}
