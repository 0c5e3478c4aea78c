import { UserError } from "#lib/errors.ts";
import { readLabels } from "#lib/ingest/labels/read-labels.ts";
import { describeProblem, quote } from "#lib/ingest/problems.ts";
import type { SourceFile } from "#lib/ingest/read-candles.ts";
import type { LabelImportReport, LabelImportSettings } from "#lib/schemas/label-import.ts";
import { appendImported } from "#lib/store/imported-labels.ts";
import { reviseProject } from "#lib/store/projects.ts";
import { Dataset } from "#lib/tasks/dataset.ts";
import { classNamed, mapClasses, withNewClasses, withScores } from "../label-import/map-classes.ts";
import { placeRows, type Reject } from "../label-import/place.ts";
import { reconcile } from "../label-import/reconcile.ts";
import { loadDataset } from "../load-dataset.ts";
import type { JobContext } from "./context.ts";

const MOST_LISTED = 1000;

export async function run(
  { projectId, file, settings }: { projectId: string; file: SourceFile; settings: LabelImportSettings },
  { onProgress }: JobContext,
): Promise<LabelImportReport> {
  const { rows: written, problems } = await readLabels(file, settings, (share) => onProgress(share / 2));
  const reject: Reject = ({ line }, message) => {
    problems.push({ file: file.name, line, message });
    return [];
  };
  const dataset = await loadDataset(projectId);
  const rows = withScores(dataset.project, written);
  const classes = mapClasses(dataset.project, rows, settings);
  const { placed, points = null } = placeRows(dataset, rows, settings, reject);

  let project = withNewClasses(dataset.project, classes);
  if (!settings.preview) {
    if (placed.length === 0)
      throw new UserError("invalid", `No label could be imported. ${describeProblem(problems[0])}`);
    refuseUnmapped(classes);
    project = await reviseProject(projectId, (now) => ({ classes: withNewClasses(now, classes).classes }));
  }
  const codes = new Map(
    classes.map(({ name, into }) => [name, into ? classNamed(project, into)?.code : undefined]),
  );
  const classed = placed.flatMap((each) => {
    const classCode = codes.get(each.row.name);
    return classCode === undefined ? [] : [{ ...each, classCode }];
  });
  const { added, unchanged, replacements } = reconcile(
    new Dataset(project, dataset.sources, dataset.log),
    classed,
    reject,
  );
  if (!settings.preview) {
    const changes = { added, replacements: settings.conflicts === "replace" ? replacements : [] };
    await appendImported(projectId, dataset.logPosition, changes, (share) => onProgress(0.5 + share / 2));
  }
  return {
    classes,
    points,
    added: added.length,
    hindsight: added.filter(({ hindsight }) => hindsight).length,
    unchanged,
    conflicts: replacements.length,
    leftOut: problems.length,
    problems: problems.toSorted((a, b) => a.line - b.line).slice(0, MOST_LISTED),
  };
}

function refuseUnmapped(classes: LabelImportReport["classes"]): void {
  const names = classes.filter(({ into }) => into === null).map(({ name }) => quote(name));
  if (names.length === 0) return;
  throw new UserError(
    "invalid",
    `This project has no class ${names.join(", ")}. Say which class each is (--class NAME=CLASS), or add them (--add-classes).`,
  );
}
