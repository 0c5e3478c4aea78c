import { useEffect, useMemo } from "react";
import { useAmong, useMe } from "#components/accounts/me.ts";
import { useObservable } from "#components/data/observable.ts";
import { useProject } from "#components/projects/project-context.tsx";
import type { Shortcut } from "#components/ui/shortcuts.tsx";
import { isUserError } from "#lib/errors.ts";
import { Edit, type EditDraft } from "#lib/schemas/edits.ts";
import type { LabelEntry } from "#lib/schemas/labels.ts";
import type { Project } from "#lib/schemas/project.ts";
import { ballotsOf, type Ballots } from "#lib/tasks/ballots.ts";
import { currentAnswers } from "#lib/tasks/consensus.ts";
import { entriesOfEdit, prefixOf } from "#lib/tasks/edits.ts";
import { LogCopy } from "./log-copy.ts";

/** They outlive a page, so that the log loads once and an edit can be undone from either page. */
const copies = new Map<string, LogCopy>();

function copyOf(projectId: string): LogCopy {
  const copy = copies.get(projectId) ?? new LogCopy(projectId);
  copies.set(projectId, copy);
  return copy;
}

export interface Labels {
  /** Why there is nothing to show yet. */
  waiting: string | undefined;
  log: LabelEntry[];
  ballots: Ballots;
  answers: LabelEntry[];
  /** The last position that the server has confirmed. */
  position: number;
  /** Undefined for a viewer. */
  edit: LogCopy["edit"] | undefined;
  undo: (() => void) | undefined;
  redo: (() => void) | undefined;
  shortcuts: Shortcut[];
}

/** The project's labels as they will be once every edit is saved. */
export function useLabels(): Labels {
  const project = useProject();
  const { name } = useMe();
  const copy = copyOf(project.id);
  useEffect(() => copy.follow(), [copy]);
  const { saved, pending, undo, redo, trouble } = useObservable(copy);
  const log = useMemo(
    () => pending.reduce((before, edit) => withEdit(project, before, edit, name), saved ?? []),
    [project, saved, pending, name],
  );
  const ballots = useMemo(() => ballotsOf(log), [log]);
  const answers = useMemo(() => currentAnswers(project, ballots), [project, ballots]);
  const revert = { undo: () => copy.revert("undo"), redo: () => copy.revert("redo") };
  return {
    waiting: saved ? undefined : (trouble ?? "Loading…"),
    log,
    ballots,
    answers,
    position: saved?.at(-1)?.position ?? 0,
    edit: useAmong("labellers") ? (source, changes) => copy.edit(source, changes) : undefined,
    undo: undo.length > 0 ? revert.undo : undefined,
    redo: redo.length > 0 ? revert.redo : undefined,
    shortcuts: [
      { keys: ["z"], does: "Undo", run: revert.undo },
      { keys: ["y"], does: "Redo", run: revert.redo },
    ],
  };
}

function withEdit(project: Project, log: LabelEntry[], edit: EditDraft, analyst: string): LabelEntry[] {
  const prefix = prefixOf(edit.id);
  const { data } = Edit.safeParse(edit);
  if (!data || log.some(({ id }) => id.startsWith(prefix))) return log;
  try {
    return log.concat(entriesOfEdit(project, log, data, { analyst, labelledAt: Date.now() }));
  } catch (error) {
    // The server will refuse it too, and the top bar then says why.
    if (isUserError(error)) return log;
    throw error;
  }
}
