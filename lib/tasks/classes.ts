import { UserError } from "#lib/errors.ts";
import { CLASS_KEYS, type ClassDraft, type LabelClass, type Project } from "#lib/schemas/project.ts";
import { mirrorByNames } from "./mirror-names.ts";
import { stepsOf } from "./scale.ts";

type Classes = Pick<Project, "classes" | "retiredClasses">;

const palette = ["#5b8def", "#e0a030", "#b07ce8", "#26a69a", "#ef5350", "#38b6d8", "#e573b4", "#8fae3c"];

/** A colour for a new class that none of the others has, while there is one. */
export function classColour(others: readonly { colour?: string }[]): string {
  const isFree = (colour: string): boolean => others.every((other) => other.colour !== colour);
  return palette.find(isFree) ?? palette[others.length % palette.length];
}

function sameName(a: string, b: string): boolean {
  return a.trim().toLowerCase() === b.trim().toLowerCase();
}

/**
 * Every class after an edit. Drafts without a code are added, and classes without a draft are retired.
 * What a draft leaves out comes from the class as it was, or else from the `usual` class of that name.
 */
export function applyDrafts(
  { task, classes, retiredClasses }: Classes & Pick<Project, "task">,
  drafts: readonly ClassDraft[],
  usual: readonly ClassDraft[],
): LabelClass[] {
  if (task === "score") stepsOf(drafts);
  let nextCode = classes.length + retiredClasses.length;
  const takenKeys = new Set<string | undefined>();
  const paired = drafts.map((draft) => {
    const before = classes.find(({ code, name }) =>
      draft.code === undefined ? sameName(name, draft.name) : code === draft.code,
    );
    if (draft.code !== undefined && !before)
      throw new UserError("invalid", `No class has the code ${draft.code}.`);
    takenKeys.add(draft.key ?? before?.key);
    const model = usual.find(({ name }) => sameName(name, draft.name));
    const colour = draft.colour ?? before?.colour ?? model?.colour;
    return { draft, before, model, colour, code: before?.code ?? nextCode++ };
  });
  const freeKeys = CLASS_KEYS.split("").filter((key) => !takenKeys.has(key));
  const codeOf = (name: string | null | undefined): number | null =>
    paired.find(({ draft }) => name && sameName(draft.name, name))?.code ?? null;
  const byNames = mirrorByNames(drafts.map(({ name }) => name));
  const kept = paired.map(({ draft, before, model, code }, index): LabelClass => {
    if (draft.mirror && codeOf(draft.mirror) === null) {
      throw new UserError("invalid", `"${draft.name}" mirrors "${draft.mirror}", which is not a class.`);
    }
    const unchangedMirror = before
      ? before.mirror
      : codeOf(model?.mirror ?? drafts[byNames?.[index] ?? -1]?.name);
    return {
      code,
      name: draft.name,
      formerNames: before
        ? [...new Set([...before.formerNames, before.name])].filter((n) => n !== draft.name)
        : [],
      colour: (paired[index].colour ??= classColour(paired)),
      key: draft.key ?? before?.key ?? freeKeys.shift() ?? "",
      definition: draft.definition ?? before?.definition ?? model?.definition ?? "",
      definedAt:
        before && (draft.definition ?? before.definition) === before.definition
          ? before.definedAt
          : Date.now(),
      mirror: draft.mirror === undefined ? unchangedMirror : codeOf(draft.mirror),
      examples: before?.examples ?? [],
      retired: false,
      mergedInto: null,
    };
  });
  refuseRepeats(kept, "name");
  refuseRepeats(kept, "key");
  const dropped = classes.filter(({ code }) => !kept.some((other) => other.code === code));
  return [...kept, ...dropped.map((labelClass) => ({ ...labelClass, retired: true }))];
}

function refuseRepeats(classes: readonly LabelClass[], field: "name" | "key"): void {
  const repeat = classes.find((a, index) =>
    classes.slice(0, index).some((b) => sameName(a[field], b[field])),
  );
  if (repeat) throw new UserError("invalid", `Two classes have the ${field} "${repeat[field]}". Change one.`);
}

/** By its name today, or else by an earlier one, so that a late answer is still accepted. */
export function findClassByName({ classes, retiredClasses }: Classes, name: string): LabelClass | undefined {
  const all = [...classes, ...retiredClasses];
  return (
    classes.find((labelClass) => sameName(labelClass.name, name)) ??
    all.find((labelClass) => [labelClass.name, ...labelClass.formerNames].some((n) => sameName(n, name)))
  );
}

/** The index in `classes` that a logged code stands for today, following merges; -1 if it was removed. */
export function classIndexOf(project: Classes, code: number | null): number {
  const mergedInto = project.retiredClasses.find((retired) => retired.code === code)?.mergedInto ?? null;
  if (mergedInto !== null) return classIndexOf(project, mergedInto);
  return project.classes.findIndex((labelClass) => labelClass.code === code);
}

/** Each class's index once prices are flipped. Flipping is off unless every class has a partner that agrees. */
export function mirrorOf(project: Classes): number[] | undefined {
  const mirror = project.classes.map((labelClass) => classIndexOf(project, labelClass.mirror));
  return mirror.every((partner, index) => mirror[partner] === index) ? mirror : undefined;
}

/** The class that a logged code stands for today. */
export function classOf(project: Classes, code: number | null): LabelClass | undefined {
  return project.classes[classIndexOf(project, code)];
}

/** In use or retired, so that a late edit is still accepted. */
export function findClassByCode({ classes, retiredClasses }: Classes, code: number): LabelClass {
  const found = [...classes, ...retiredClasses].find((labelClass) => labelClass.code === code);
  if (!found) throw new UserError("invalid", `No class has the code ${code}.`);
  return found;
}
