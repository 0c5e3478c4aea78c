import { runnerOf } from "#lib/engine/project/runner.ts";
import { UserError } from "#lib/errors.ts";
import { explainReason } from "#lib/learning/reasons.ts";
import type { NewLabel } from "#lib/schemas/labels.ts";
import type { Project } from "#lib/schemas/project.ts";
import { appendEntry } from "#lib/store/labels.ts";
import { getProject } from "#lib/store/projects.ts";
import { getSample, type SampleDetails } from "#lib/store/samples.ts";
import { classIndexOf, findClassByName } from "#lib/tasks/classes.ts";
import { spanOfAnswer } from "./sample-span.ts";

/** Who labels when there are no accounts. */
export const LOCAL_ANALYST = "local";

/** What the analyst is told once the answer is in, and not before. */
export interface Receipt {
  guess: { classCode: number; confidence: number } | null;
  why: string;
}

export async function recordLabel(projectId: string, label: NewLabel): Promise<Receipt> {
  const project = await getProject(projectId);
  const sample = await getSample(projectId, label.sampleId);
  await appendEntry(projectId, {
    id: label.id,
    sampleId: sample.id,
    kind: label.kind,
    classCode: label.kind === "label" ? classCodeOf(project, label) : null,
    ...(await spanOfAnswer(project, sample, label.span)),
    knownAt: sample.knownAt,
    hindsight: false,
    source: "queue",
    analyst: LOCAL_ANALYST,
    note: label.note,
    labelledAt: Date.now(),
    durationMs: label.durationMs ?? null,
  });
  runnerOf(project).wake();
  return receiptFor(project, sample);
}

function classCodeOf(project: Project, { class: name, classCode }: NewLabel): number {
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

function receiptFor(project: Project, { reason, guess, guessConfidence }: SampleDetails): Receipt {
  const guessed = project.classes[classIndexOf(project, guess)];
  return {
    guess: guessed ? { classCode: guessed.code, confidence: guessConfidence ?? 0 } : null,
    why: reason
      ? explainReason(
          reason,
          project.classes.map(({ name }) => name),
        )
      : "Drawn at random from the hold-out, to measure the model.",
  };
}
