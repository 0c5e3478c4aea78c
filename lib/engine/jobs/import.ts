import { unlessRefused } from "#lib/ingest/findings.ts";
import { reportOf, type Report } from "#lib/ingest/report.ts";
import type { Series } from "#lib/schemas/series.ts";
import type { JobContext } from "./context.ts";
import { planImport, readInput, type ImportInput } from "./import-targets.ts";
import { applyChanges, storedBy } from "./series-change.ts";

export interface Imported {
  series: Series[];
  /** Rows that were added or replaced. */
  stored: number;
  report: Report;
}

export async function run(input: ImportInput, { jobId, onProgress }: JobContext): Promise<Imported> {
  const { settings } = input;
  const reading = unlessRefused(await readInput(input, (share) => onProgress(share / 2)));
  const changes = await planImport(reading, input);
  const series = await applyChanges(changes, settings, jobId, (share) => onProgress(0.5 + share / 2));
  const stored = changes.reduce((sum, { comparison }) => sum + storedBy(comparison, settings.conflicts), 0);
  return { series, stored, report: reportOf(reading) };
}
