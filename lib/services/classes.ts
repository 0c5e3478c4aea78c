import { runnerOf } from "#lib/engine/project/runner.ts";
import { UserError } from "#lib/errors.ts";
import type { Caller } from "#lib/schemas/access.ts";
import type { ClassMerge, ClassSplit, Pin } from "#lib/schemas/edits.ts";
import type { LabelEntry } from "#lib/schemas/labels.ts";
import type { Project } from "#lib/schemas/project.ts";
import { appendSplit, readHistories } from "#lib/store/edits.ts";
import { getProject, reviseProject } from "#lib/store/projects.ts";
import { getSample } from "#lib/store/samples.ts";
import { awaitsOthers } from "#lib/store/seats.ts";
import { ballotsOf } from "#lib/tasks/ballots.ts";
import { mergeClasses, pinExample, splitClass } from "#lib/tasks/class-changes.ts";
import { currentAnswers } from "#lib/tasks/consensus.ts";
import { signEntries } from "#lib/tasks/edits.ts";

export async function merge(projectId: string, request: ClassMerge): Promise<Project> {
  const project = await reviseProject(projectId, (before) => ({ classes: mergeClasses(before, request) }));
  runnerOf(project).wake();
  return project;
}

export async function split(projectId: string, request: ClassSplit, caller: Caller): Promise<Project> {
  const author = { analyst: caller.name, labelledAt: Date.now() };
  const project = await appendSplit(projectId, (before, log) => {
    const { added, drafts } = splitClass(before, log, request, caller.name);
    return { added, entries: signEntries(crypto.randomUUID(), drafts, author) };
  });
  runnerOf(project).wake();
  return project;
}

export async function pin(projectId: string, request: Pin, caller: Caller): Promise<Project> {
  const { id } = await getSample(projectId, request.sampleId);
  if (request.pinned && (await awaitsOthers(id, caller.name)))
    throw new UserError("conflict", "Another analyst has yet to answer it, and would see its class.");
  return reviseProject(projectId, (before) => ({ classes: pinExample(before, request) }));
}

/** What every member is shown of a pinned label: not who gave it, nor their note. */
export type Example = Pick<LabelEntry, "sample" | "start" | "end" | "knownAt" | "hindsight" | "classCode">;

/** The pinned samples' current answers, so that an example follows its label to another class. */
export async function listExamples(projectId: string): Promise<{ examples: Example[] }> {
  const project = await getProject(projectId);
  const log = await readHistories(
    projectId,
    project.classes.flatMap(({ examples }) => examples),
  );
  const examples = currentAnswers(project, ballotsOf(log)).map(
    ({ sample, start, end, knownAt, hindsight, classCode }) => ({
      sample,
      start,
      end,
      knownAt,
      hindsight,
      classCode,
    }),
  );
  return { examples };
}
