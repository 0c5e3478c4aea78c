import { UserError } from "#lib/errors.ts";
import type { ClassMerge, ClassSplit, Pin } from "#lib/schemas/edits.ts";
import type { LabelEntry } from "#lib/schemas/labels.ts";
import { MAX_CLASSES, type LabelClass, type Project } from "#lib/schemas/project.ts";
import { ballotsOf, involvesOthers } from "./ballots.ts";
import { applyDrafts, classOf } from "./classes.ts";
import { currentAnswers } from "./consensus.ts";
import { SPLIT } from "./label-log.ts";

/** An event project's first class means that nothing happened, and the queue relies on it. */
export function isPermanent(task: Project["task"], code: number): boolean {
  return task === "event" && code === 0;
}

function refusePermanent({ task }: Project, { code, name }: LabelClass): void {
  if (!isPermanent(task, code)) return;
  throw new UserError("invalid", `"${name}" stands for no event, so it cannot be removed or merged away.`);
}

function classInUse({ classes }: Project, code: number): LabelClass {
  const found = classes.find((labelClass) => labelClass.code === code);
  if (!found) throw new UserError("invalid", `No class in use has the code ${code}.`);
  return found;
}

function labelsOf(project: Project, answers: readonly LabelEntry[], code: number): LabelEntry[] {
  return answers.filter(({ classCode }) => classOf(project, classCode)?.code === code);
}

/** Passes `after` through, unless it retires a class that labels still need. */
export function checkRemovals(
  project: Project,
  log: readonly LabelEntry[],
  after: LabelClass[],
): LabelClass[] {
  const standing = [...ballotsOf(log).values()].flatMap(({ ruling, answers }) => ruling ?? answers);
  for (const removed of after.filter(({ retired }) => retired)) {
    refusePermanent(project, removed);
    const { length } = labelsOf(project, standing, removed.code);
    if (length === 0) continue;
    const labels = length === 1 ? "1 label" : `${length} labels`;
    throw new UserError("conflict", `"${removed.name}" has ${labels}. Merge it into another class instead.`);
  }
  return after;
}

/** The classes that a merge changes. */
export function mergeClasses(project: Project, { code, into }: ClassMerge): LabelClass[] {
  const [source, target] = [classInUse(project, code), classInUse(project, into)];
  refusePermanent(project, source);
  if (source === target) throw new UserError("invalid", `Choose a class other than "${source.name}".`);
  if (project.classes.length <= 2)
    throw new UserError("invalid", "A project needs two classes. Add one first.");
  // Upside down, the merged class is one class only if both its parts are.
  const [mirror, other] = [source, target]
    .map((part) => classOf(project, part.mirror)?.code ?? null)
    .map((partner) => (partner === code ? into : partner));
  return [
    { ...source, retired: true, mergedInto: into, examples: [] },
    {
      ...target,
      mirror: mirror === other ? mirror : null,
      examples: [...target.examples, ...source.examples],
    },
  ];
}

/** The new class, and the old one's labels marked for another look. They keep their class until they get it. */
export function splitClass(
  project: Project,
  log: readonly LabelEntry[],
  { code, name }: ClassSplit,
  analyst: string,
): { added: LabelClass; drafts: LabelEntry[] } {
  const drafts = project.classes.map((each) => ({ code: each.code, name: each.name }));
  if (drafts.length >= MAX_CLASSES) {
    throw new UserError("invalid", `A project has ${MAX_CLASSES} classes at most. Merge two first.`);
  }
  const ballots = ballotsOf(log);
  const labels = labelsOf(project, currentAnswers(project, ballots), classInUse(project, code).code);
  return {
    added: applyDrafts(project, [...drafts, { name }], [])[drafts.length],
    drafts: labels.map((label) => ({
      ...label,
      source: SPLIT,
      settles: involvesOthers(ballots.get(label.sample.id)!, analyst),
    })),
  };
}

/** Every class, with a sample pinned to one of them or to none. */
export function pinExample(project: Project, { sampleId, classCode, pinned }: Pin): LabelClass[] {
  const chosen = classInUse(project, classOf(project, classCode)?.code ?? classCode);
  return project.classes.map((each) => {
    const others = each.examples.filter((id) => id !== sampleId);
    return { ...each, examples: pinned && each === chosen ? [...others, sampleId] : others };
  });
}
