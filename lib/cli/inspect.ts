import { UserError } from "#lib/errors.ts";
import { inspectFiles } from "#lib/ingest/kinds.ts";
import { reportOf } from "#lib/ingest/report.ts";
import { ReadSettings } from "#lib/ingest/settings.ts";
import { parseInput } from "#lib/schemas/parse.ts";
import { sourceFiles } from "./read-options.ts";
import { reportText } from "./report-text.ts";

export async function inspect(paths: string[], options: { json?: boolean }): Promise<void> {
  const report = reportOf(await inspectFiles(sourceFiles(paths), parseInput(ReadSettings, options)));
  // With bad rows to show, the inspection has done its job even though an import would be refused.
  if (report.refusal && report.problemCount === 0) throw new UserError("unreadable", report.refusal.message);
  console.log(options.json ? JSON.stringify(report, null, 2) : reportText(report));
  if (report.refusal) console.error(`An import would be refused. ${report.refusal.message}`);
}
