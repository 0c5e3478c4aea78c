import { UserError } from "#lib/errors.ts";
import { countOf, describeProblem } from "#lib/ingest/problems.ts";
import { LabelImportSettings } from "#lib/schemas/label-import.ts";
import { parseInput } from "#lib/schemas/parse.ts";
import { importLabels } from "#lib/services/label-imports.ts";
import { findProject } from "#lib/services/projects.ts";
import { withProgress } from "./progress-line.ts";
import { sourceFiles } from "./read-options.ts";

const PROBLEMS_SHOWN = 10;

function readPair(pair: string): [string, string] {
  const at = pair.lastIndexOf("=");
  if (at < 0) throw new UserError("invalid", `--class takes NAME=CLASS, not "${pair}".`);
  return [pair.slice(0, at), pair.slice(at + 1)];
}

export async function importLabelsCommand(
  idOrName: string,
  path: string,
  options: { class?: string[]; json?: boolean },
): Promise<void> {
  const classes = Object.fromEntries(options.class?.map(readPair) ?? []);
  const settings = parseInput(LabelImportSettings, { ...options, classes });
  const { id } = await findProject(idOrName);
  const report = await withProgress(
    "Importing",
    async (onProgress) => (await importLabels(id, sourceFiles([path])[0], settings, onProgress)).result,
  );
  if (options.json) return console.log(JSON.stringify(report));
  const { points, added, hindsight, unchanged, conflicts, leftOut, problems } = report;
  const lines = [
    ...report.classes.map(
      ({ name, rows, into }) =>
        `${name} → ${into === "" ? "(left out)" : (into ?? "(no class yet)")}: ${countOf(rows, "row")}`,
    ),
    points &&
      `Each time labels ${points === "windows" ? "the window that ends on it" : "its own candle"} (--points).`,
    ...problems.slice(0, PROBLEMS_SHOWN).map(describeProblem),
    leftOut && `Left out ${countOf(leftOut, "row")}.`,
    unchanged && `The project has ${countOf(unchanged, "label")} of them already.`,
    conflicts &&
      `The file disagrees with ${countOf(conflicts, "label")}, and ${settings.conflicts === "replace" ? "wins" : "loses"} (--conflicts).`,
    `${settings.preview ? "Would add" : "Added"} ${countOf(added, "label")}, ${hindsight} of them with hindsight.`,
  ];
  console.log(lines.filter(Boolean).join("\n"));
}
