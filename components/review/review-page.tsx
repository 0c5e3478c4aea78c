"use client";

import { useSearchParams } from "next/navigation";
import { useMemo, useRef, useState, type ReactNode } from "react";
import { OnlyFor } from "#components/accounts/only-for.tsx";
import { useAmong } from "#components/accounts/me.ts";
import { useApi } from "#components/data/use-api.ts";
import { ClassButtons, classShortcuts, Command, UndoButtons } from "#components/edits/controls.tsx";
import { useLabels } from "#components/edits/use-labels.ts";
import { usePin } from "#components/edits/use-pin.ts";
import { useProject } from "#components/projects/project-context.tsx";
import { Button } from "#components/ui/button.tsx";
import { formatCount } from "#components/ui/format.ts";
import { ErrorNotice, Notice, Placeholder } from "#components/ui/notice.tsx";
import { ShortcutList, useShortcuts, type Shortcut } from "#components/ui/shortcuts.tsx";
import { secondOpinions } from "#lib/api/endpoints/review.ts";
import type { ChangeDraft } from "#lib/schemas/edits.ts";
import { FilterBar } from "./filter-bar.tsx";
import { applyFilters, noFilters } from "./filters.ts";
import { HistoryDialog } from "./history-dialog.tsx";
import { LabelGallery } from "./label-gallery.tsx";
import { LabelTable } from "./label-table.tsx";
import { movingKeys } from "./list.tsx";
import { NoteDialog } from "./note-dialog.tsx";
import styles from "./review.module.css";
import { useTicks } from "./use-ticks.ts";

/** More would not fit in one request, or in the browser's storage. */
const MOST_AT_ONCE = 100_000;

function openLabel(sampleId: string | undefined): void {
  history.replaceState(null, "", sampleId ? `?label=${sampleId}` : location.pathname);
}

export function ReviewPage(): ReactNode {
  const project = useProject();
  const labels = useLabels();
  const { log, answers } = labels;
  // Asked once a visit, so that the list holds still while it is worked through.
  const opinions = useApi(
    secondOpinions,
    { id: project.id },
    { refetchOnWindowFocus: false, enabled: useAmong("readers") },
  );
  const [filters, setFilters] = useState(noFilters);
  const [gallery, setGallery] = useState(false);
  const [dialog, setDialog] = useState<"keys" | "note">();
  const opened = useSearchParams().get("label");
  const search = useRef<HTMLInputElement>(null);
  const rows = useMemo(
    () => applyFilters(project, { log, answers }, opinions.data, filters),
    [project, log, answers, opinions.data, filters],
  );
  const sources = useMemo(() => [...new Set(answers.map(({ source }) => source))].toSorted(), [answers]);
  const ticks = useTicks(rows);
  const active = rows.at(ticks.active);
  const pin = usePin(active && { sampleId: active.sample.id, classCode: active.classCode });

  const targets = ticks.ticked.length > 0 ? ticks.ticked : rows.slice(ticks.active, ticks.active + 1);
  const tooMany = targets.length > MOST_AT_ONCE;
  const editable = labels.edit && !tooMany ? active : undefined;
  const change = (changeOf: (sampleIds: string[]) => ChangeDraft): void => {
    labels.edit?.("review", [changeOf(targets.map(({ sample }) => sample.id))]);
    ticks.clear();
  };
  const classify =
    editable &&
    ((classCode: number) => change((sampleIds) => ({ action: "classify", sampleIds, classCode })));
  const remove = editable && (() => change((sampleIds) => ({ action: "delete", sampleIds })));
  const annotate = editable && (() => setDialog("note"));
  const open = active && (() => openLabel(active.sample.id));
  const shortcuts: Shortcut[] = [
    ...classShortcuts(project, classify),
    { keys: ["s"], does: "Tick or untick", run: () => ticks.tick(ticks.active) },
    { keys: ["u"], does: "Tick all, or none", run: ticks.tickAll },
    { keys: ["n"], does: "Write a note", run: () => annotate?.() },
    { keys: ["delete", "backspace"], does: "Delete", run: () => remove?.() },
    { keys: ["p"], does: "Pin as an example of its class, or unpin", run: () => pin.toggle?.() },
    { keys: ["o"], does: "Open the label and its history", run: () => open?.() },
    ...labels.shortcuts,
    { keys: ["c"], does: "Switch between the table and the gallery", run: () => setGallery(!gallery) },
    { keys: ["/"], does: "Search the notes. Escape returns to the list", run: () => search.current?.focus() },
    { keys: ["?"], does: "List the keys", run: () => setDialog("keys") },
  ];
  useShortcuts(shortcuts);

  const List = gallery ? LabelGallery : LabelTable;
  const close = (): void => setDialog(undefined);
  const total = `${formatCount(rows.length)} of ${formatCount(answers.length)}`;
  return (
    <main className={styles.screen}>
      <h1 className="visually-hidden">Review</h1>
      <FilterBar filters={filters} sources={sources} onChange={setFilters} searchRef={search}>
        <Button tone="quiet" shortcut="c" aria-pressed={gallery} onClick={() => setGallery(!gallery)}>
          Gallery
        </Button>
      </FilterBar>
      <ErrorNotice error={pin.error ?? opinions.error} />
      {tooMany && (
        <Notice tone="warning">
          Narrow the filters: one edit changes {formatCount(MOST_AT_ONCE)} labels at most.
        </Notice>
      )}
      {rows.length > 0 ? (
        <List rows={rows} ticks={ticks} opinions={opinions.data} onOpen={openLabel} />
      ) : (
        <Placeholder>
          {labels.waiting ?? whyEmpty(answers.length > 0, filters.disputed && opinions.isLoading)}
        </Placeholder>
      )}
      <section className={styles.actions} aria-label="Edit">
        <output aria-label="Count">
          {ticks.ticked.length > 0 ? `${formatCount(ticks.ticked.length)} ticked` : total}
        </output>
        <OnlyFor circle="labellers">
          <ClassButtons choose={classify} />
        </OnlyFor>
        <span>
          <OnlyFor circle="labellers">
            <Command shortcut="u" run={active && ticks.tickAll}>
              {ticks.ticked.length > 0 ? "Untick all" : "Tick all"}
            </Command>
            <Command shortcut="n" run={annotate}>
              Note
            </Command>
            <OnlyFor circle="reviewers">
              <Command shortcut="p" run={pin.toggle}>
                {pin.pinned ? "Unpin" : "Pin"}
              </Command>
            </OnlyFor>
            <Command shortcut="delete" run={remove}>
              Delete
            </Command>
          </OnlyFor>
          <Command shortcut="?" run={() => setDialog("keys")}>
            Keys
          </Command>
        </span>
        <OnlyFor circle="labellers">
          <UndoButtons labels={labels} />
        </OnlyFor>
      </section>
      {dialog === "keys" && <ShortcutList shortcuts={[...shortcuts, ...movingKeys]} onClose={close} />}
      {dialog === "note" && (
        <NoteDialog
          labels={targets}
          onSave={(note) => change((sampleIds) => ({ action: "note", sampleIds, note }))}
          onClose={close}
        />
      )}
      {opened && !labels.waiting && (
        <HistoryDialog sampleId={opened} log={log} onClose={() => openLabel(undefined)} />
      )}
    </main>
  );
}

function whyEmpty(hasAnswers: boolean, isAsking: boolean): string {
  if (!hasAnswers) return "No labels yet. They appear here as you give them.";
  return isAsking ? "Asking the model…" : "No label passes these filters.";
}
