import { runnerOf } from "#lib/engine/project/runner.ts";
import { UserError } from "#lib/errors.ts";
import { explainReason, type Mark } from "#lib/learning/reasons.ts";
import type { Caller } from "#lib/schemas/access.ts";
import type { NewLabel } from "#lib/schemas/labels.ts";
import { appendEntry } from "#lib/store/labels.ts";
import { getProjectRow, readClasses, type ProjectClasses, type ProjectRow } from "#lib/store/projects.ts";
import { getSample, type SampleDetails } from "#lib/store/samples.ts";
import { isAskedAgain } from "#lib/store/seats.ts";
import { classIndexOf, findClassByName } from "#lib/tasks/classes.ts";
import { nearestStep, stepsOf } from "#lib/tasks/scale.ts";
import { spanOfAnswer } from "./sample-span.ts";

/** What the analyst is told once the answer is in, and not before. */
export interface Receipt {
  guess: { classCode: number; confidence: number | null; marks?: Mark[] } | null;
  why: string;
}

export async function recordLabel(projectId: string, label: NewLabel, caller: Caller): Promise<Receipt> {
  const project = { ...(await getProjectRow(projectId)), ...(await readClasses(projectId)) };
  const sample = await getSample(projectId, label.sampleId);
  const askedAgain =
    sample.askedAgain && (await isAskedAgain(sample.id, caller.name)) ? sample.askedAgain : null;
  const classCode = label.kind === "label" ? classCodeOf(project, label) : null;
  // The class was removed while the answer was on its way, so the sample is listed for a second look.
  const kind = classCode !== null && classIndexOf(project, classCode) < 0 ? "unsure" : label.kind;
  await appendEntry(projectId, {
    id: label.id,
    sampleId: sample.id,
    kind,
    classCode: kind === "label" ? classCode : null,
    value: kind === "label" ? (label.value ?? null) : null,
    ...(await spanOfAnswer(project, sample, label.span)),
    knownAt: sample.knownAt,
    hindsight: false,
    source: askedAgain ?? "queue",
    analyst: caller.name,
    note: label.note,
    labelledAt: Date.now(),
    durationMs: label.durationMs ?? null,
  });
  runnerOf(project).wake(caller.name);
  return receiptFor(project, { ...sample, askedAgain });
}

function classCodeOf(
  project: ProjectRow & ProjectClasses,
  { class: name, classCode, value }: NewLabel,
): number {
  if (value !== undefined) return stepCodeOf(project, value);
  const found =
    name === undefined
      ? [...project.classes, ...project.retiredClasses].find(({ code }) => code === classCode)
      : findClassByName(project, name);
  if (found) return found.code;
  const names = project.classes.map((labelClass) => `"${labelClass.name}"`).join(", ");
  throw new UserError(
    "invalid",
    `This project has no class "${name ?? classCode}". Its classes are ${names}.`,
  );
}

function stepCodeOf({ task, classes }: ProjectRow & ProjectClasses, value: number): number {
  if (task !== "score")
    throw new UserError("invalid", "Only a score project takes a value. Name a class instead.");
  const steps = stepsOf(classes);
  const [least, most] = [Math.min(...steps), Math.max(...steps)];
  if (value < least || value > most)
    throw new UserError("invalid", `The scale runs from ${least} to ${most}, so ${value} is off it.`);
  return classes[nearestStep(steps, value)].code;
}

function receiptFor(
  project: ProjectClasses,
  { reason, guess, guessConfidence, marks, askedAgain }: SampleDetails,
): Receipt {
  const guessed = project.classes[classIndexOf(project, guess)];
  return {
    guess: guessed
      ? { classCode: guessed.code, confidence: guessConfidence, marks: marks ?? undefined }
      : null,
    why: askedAgain
      ? "Asked before: this was a second look."
      : reason
        ? explainReason(
            reason,
            project.classes.map(({ name }) => name),
          )
        : "Drawn at random from the hold-out, to measure the model.",
  };
}
