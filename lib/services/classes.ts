import { runnerOf } from "#lib/engine/project/runner.ts";
import type { Caller } from "#lib/schemas/access.ts";
import type { ClassMerge, ClassSplit, Pin } from "#lib/schemas/edits.ts";
import type { LabelEntry } from "#lib/schemas/labels.ts";
import type { Project } from "#lib/schemas/project.ts";
import { appendSplit, readHistories } from "#lib/store/edits.ts";
import { getProject, reviseProject } from "#lib/store/projects.ts";
import { getSample } from "#lib/store/samples.ts";
import { mergeClasses, pinExample, splitClass } from "#lib/tasks/class-changes.ts";
import { signEntries } from "#lib/tasks/edits.ts";
import { currentAnswers } from "#lib/tasks/label-log.ts";

export async function merge(projectId: string, request: ClassMerge): Promise<Project> {
  const project = await reviseProject(projectId, (before) => ({ classes: mergeClasses(before, request) }));
  runnerOf(project).wake();
  return project;
}

export async function split(projectId: string, request: ClassSplit, caller: Caller): Promise<Project> {
  const author = { analyst: caller.name, labelledAt: Date.now() };
  const project = await appendSplit(projectId, (before, log) => {
    const { added, drafts } = splitClass(before, log, request);
    return { added, entries: signEntries(crypto.randomUUID(), drafts, author) };
  });
  runnerOf(project).wake();
  return project;
}

export async function pin(projectId: string, request: Pin): Promise<Project> {
  await getSample(projectId, request.sampleId);
  return reviseProject(projectId, (before) => ({ classes: pinExample(before, request) }));
}

/** The pinned samples' current answers, so that an example follows its label to another class. */
export async function listExamples(projectId: string): Promise<{ examples: LabelEntry[] }> {
  const pinned = (await getProject(projectId)).classes.flatMap(({ examples }) => examples);
  return { examples: currentAnswers(await readHistories(projectId, pinned)) };
}
