import { queryOptions, useQuery, useQueryClient } from "@tanstack/react-query";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { useAmong } from "#components/accounts/me.ts";
import { ClassButtons, classShortcuts, Command, UndoButtons } from "#components/edits/controls.tsx";
import type { Labels } from "#components/edits/use-labels.ts";
import { useProject } from "#components/projects/project-context.tsx";
import { Loaded } from "#components/ui/notice.tsx";
import { ShortcutList, useShortcuts, type Shortcut } from "#components/ui/shortcuts.tsx";
import { useSampleView } from "#components/views/registry.ts";
import type { SampleView, StageControls } from "#components/views/view.ts";
import type { ChangeDraft } from "#lib/schemas/edits.ts";
import type { Span } from "#lib/schemas/labels.ts";
import type { Ballot } from "#lib/tasks/ballots.ts";
import { toIsoSpan } from "#lib/tasks/range-gestures.ts";
import { AnswerCards } from "./answer-cards.tsx";
import { Comments } from "./comments.tsx";
import styles from "./team.module.css";

interface Props {
  ballot: Ballot;
  /** Loaded ahead of time. */
  nextId: string | undefined;
  labels: Labels;
  pageShortcuts: Shortcut[];
}

function sampleQuery(view: SampleView, projectId: string, sampleId: string) {
  return queryOptions({
    queryKey: ["shown", sampleId],
    queryFn: () => view.load(projectId, sampleId),
    staleTime: Infinity,
  });
}

/** A sample as its analysts saw it, with their answers side by side. */
export function Dispute({ ballot, nextId, labels, pageShortcuts }: Props): ReactNode {
  const project = useProject();
  const view = useSampleView();
  const sampleId = ballot.latest.sample.id;
  const shown = useQuery(sampleQuery(view, project.id, sampleId));
  const queries = useQueryClient();
  useEffect(() => {
    if (nextId) void queries.prefetchQuery(sampleQuery(view, project.id, nextId));
  }, [queries, view, project.id, nextId]);

  const stage = useRef<StageControls>(null);
  const proposed = useRef<Span>(undefined);
  useEffect(() => void (proposed.current = shown.data && stage.current?.span), [shown.data]);
  const comment = useRef<HTMLTextAreaElement>(null);
  const [keys, setKeys] = useState<Shortcut[]>();

  const sampleIds = [sampleId];
  const mayRule = useAmong("reviewers") && shown.isSuccess;
  const rule = (...changes: ChangeDraft[]): void => labels.edit?.("review", changes);
  const classify = (classCode: number): void => {
    const span = stage.current?.span;
    const moved =
      span && span !== proposed.current
        ? [{ action: "resize", sampleId, span: toIsoSpan(span) } as const]
        : [];
    rule({ action: "classify", sampleIds, classCode }, ...moved);
  };
  const settle = mayRule ? classify : undefined;
  const leaveOut = mayRule ? () => rule({ action: "delete", sampleIds }) : undefined;
  const reopen = mayRule && ballot.ruling ? () => rule({ action: "reopen", sampleIds }) : undefined;
  const listKeys = (): void => setKeys([...ownShortcuts(), ...pageShortcuts]);
  const ownShortcuts = (): Shortcut[] => [
    ...classShortcuts(project, settle),
    { keys: ["s"], does: "Leave it without a label", run: () => leaveOut?.() },
    { keys: ["u"], does: "Reopen a settled dispute", run: () => reopen?.() },
    { keys: ["n"], does: "Write a comment", run: () => comment.current?.focus() },
    ...(stage.current?.shortcuts ?? []),
    { keys: ["?"], does: "List the keys", run: listKeys },
  ];
  useShortcuts(ownShortcuts);

  return (
    <>
      <section className={styles.stage} aria-label="Sample" data-sample={shown.data?.id}>
        <Loaded query={shown}>{(sample) => <view.Stage sample={sample} ref={stage} />}</Loaded>
      </section>
      <AnswerCards ballot={ballot} label={labels.answers.find(({ sample }) => sample.id === sampleId)} />
      {labels.edit && (
        <section className={styles.actions} aria-label="Settle">
          <ClassButtons choose={settle} />
          <span>
            <Command shortcut="s" run={leaveOut}>
              Leave out
            </Command>
            <Command shortcut="u" run={reopen}>
              Reopen
            </Command>
            <Command shortcut="?" run={listKeys}>
              Keys
            </Command>
          </span>
          <UndoButtons labels={labels} />
        </section>
      )}
      <Comments sampleId={sampleId} ref={comment} />
      {keys && <ShortcutList shortcuts={keys} onClose={() => setKeys(undefined)} />}
    </>
  );
}
