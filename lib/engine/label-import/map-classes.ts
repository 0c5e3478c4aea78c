import { UserError } from "#lib/errors.ts";
import { plainName, type LabelRow } from "#lib/ingest/labels/read-labels.ts";
import type { LabelImportReport, LabelImportSettings } from "#lib/schemas/label-import.ts";
import { MAX_CLASSES, type LabelClass, type Project } from "#lib/schemas/project.ts";
import { applyDrafts, classOf, findClassByName } from "#lib/tasks/classes.ts";
import { nearestStep, stepsOf } from "#lib/tasks/scale.ts";
import { tasks } from "#lib/tasks/registry.ts";

const MOST_NAMES = 200;

/** The class in use that a name stands for, through renames and merges. */
export function classNamed(project: Project, name: string): LabelClass | undefined {
  const asRead = project.classes.find((each) => plainName(each.name).toLowerCase() === name.toLowerCase());
  return classOf(project, (findClassByName(project, name) ?? asRead)?.code ?? null);
}

/** In a score project, a number within the scale goes to the nearest step. */
export function withScores(project: Project, rows: readonly LabelRow[]): LabelRow[] {
  const steps = project.task === "score" ? stepsOf(project.classes) : [];
  const isOnScale = (value: number): boolean => value >= Math.min(...steps) && value <= Math.max(...steps);
  return rows.map((row) => {
    const named = Number(row.name.replace("−", "-"));
    if (!isOnScale(named)) return { ...row, value: undefined };
    const step = nearestStep(steps, named);
    // Our exports give the step as the class, and the exact number beside it. TRAINSET's value is a price.
    const isExact = !row.channel && isOnScale(row.value ?? NaN) && nearestStep(steps, row.value!) === step;
    return { ...row, name: project.classes[step].name, value: isExact ? row.value : named };
  });
}

export function mapClasses(
  project: Project,
  rows: readonly LabelRow[],
  { classes = {}, addClasses }: LabelImportSettings,
): LabelImportReport["classes"] {
  const groups = Map.groupBy(rows, ({ name }) => name);
  if (groups.size > MOST_NAMES) {
    throw new UserError(
      "unreadable",
      `The file has more than ${MOST_NAMES} different labels. Check which column is named label or class.`,
    );
  }
  const chosen = new Map(
    Object.entries(classes).map(([name, into]) => [plainName(name.trim()).toLowerCase(), into]),
  );
  return Array.from(groups, ([name, { length }]) => {
    const wanted = chosen.get(name.toLowerCase());
    const into = classNamed(project, wanted ?? name)?.name ?? wanted ?? (addClasses ? name : null);
    return { name, rows: length, into };
  });
}

/** The project, with a class for each of `mapping`'s that it lacks. */
export function withNewClasses(project: Project, mapping: LabelImportReport["classes"]): Project {
  const missing = new Set(mapping.flatMap(({ into }) => (into && !classNamed(project, into) ? into : [])));
  if (missing.size === 0) return project;
  const drafts = [
    ...project.classes.map(({ code, name }) => ({ code, name })),
    ...Array.from(missing, (name) => ({ name })),
  ];
  if (drafts.length > MAX_CLASSES) {
    throw new UserError(
      "invalid",
      `A project has at most ${MAX_CLASSES} classes. Give some of the file's names to existing ones.`,
    );
  }
  return { ...project, classes: applyDrafts(project, drafts, tasks[project.task].classes) };
}
