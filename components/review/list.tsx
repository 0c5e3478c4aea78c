import { useVirtualizer, type Virtualizer } from "@tanstack/react-virtual";
import { Pin } from "lucide-react";
import { useEffect, type ReactNode } from "react";
import { Verdict } from "#components/edits/controls.tsx";
import { isPinned } from "#components/edits/use-pin.ts";
import { useProject } from "#components/projects/project-context.tsx";
import { ClassName } from "#components/ui/class-name.tsx";
import { formatPercent } from "#components/ui/format.ts";
import { useShortcuts } from "#components/ui/shortcuts.tsx";
import type { SecondOpinions } from "#lib/engine/project/second-opinions.ts";
import type { LabelEntry } from "#lib/schemas/labels.ts";
import { classOf } from "#lib/tasks/classes.ts";
import { isDisputed } from "./filters.ts";
import styles from "./review.module.css";
import type { Ticks } from "./use-ticks.ts";

export interface ListProps {
  rows: readonly LabelEntry[];
  ticks: Ticks;
  opinions: SecondOpinions | undefined;
  onOpen: (sampleId: string) => void;
}

export type ItemProps = ListProps & { index: number };

export const movingKeys = [
  { keys: ["arrowdown"], does: "Move, as do the other arrows, Page Up, Page Down, Home and End" },
  { keys: ["shift+arrowdown"], does: "Tick while moving" },
];

/** Draws only the lines in view, and moves the active label among them by key. */
export function useLines(
  { rows, ticks }: ListProps,
  scroller: HTMLElement | null,
  { columns, height, header }: { columns: number; height: number; header: number },
): Virtualizer<HTMLElement, Element> {
  // oxlint-disable-next-line react/incompatible-library -- nothing memoises what it returns
  const lines = useVirtualizer({
    count: Math.ceil(rows.length / columns),
    getScrollElement: () => scroller,
    estimateSize: () => height,
    overscan: Math.ceil(200 / height),
    scrollPaddingEnd: header,
  });
  const activeLine = Math.floor(ticks.active / columns);
  useEffect(() => lines.scrollToIndex(activeLine), [lines, activeLine, ticks.uses]);
  const page = columns * Math.max(1, Math.floor((scroller?.clientHeight ?? 0) / height) - 1);
  const steps = {
    arrowleft: -1,
    arrowright: 1,
    arrowup: -columns,
    arrowdown: columns,
    pageup: -page,
    pagedown: page,
    home: -rows.length,
    end: rows.length,
  };
  useShortcuts(
    Object.entries(steps).flatMap(([key, step]) => [
      { keys: [key], does: "Move", run: () => ticks.moveTo(ticks.active + step), repeats: true },
      {
        keys: [`shift+${key}`],
        does: "Tick",
        run: () => ticks.tick(ticks.active + step, true),
        repeats: true,
      },
    ]),
  );
  return lines;
}

export function TickBox({ rows, ticks, index }: ItemProps): ReactNode {
  return (
    <input
      type="checkbox"
      aria-label={`Tick label ${index + 1}`}
      checked={ticks.isTicked(rows[index])}
      readOnly
      onClick={({ shiftKey }) => ticks.tick(index, shiftKey)}
    />
  );
}

/** The answer, as a link to its history. */
export function AnswerLink({ rows, index, onOpen }: ItemProps): ReactNode {
  const { id } = rows[index].sample;
  const pinned = isPinned(useProject(), id);
  return (
    <a
      className={styles.answer}
      href={`?label=${id}`}
      onClick={(event) => {
        if (event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        onOpen(id);
      }}
    >
      <Verdict of={rows[index]} />
      {pinned && <Pin aria-label="pinned" />}
    </a>
  );
}

export function SecondOpinion({ rows, index, opinions, prefix }: ItemProps & { prefix?: string }): ReactNode {
  const project = useProject();
  const opinion = opinions?.[rows[index].sample.id];
  const guessed = opinion && classOf(project, opinion.classCode);
  if (!guessed) return null;
  if (!isDisputed(project, rows[index], opinions)) return <small>{prefix} agrees</small>;
  return (
    <span>
      <small>{prefix}</small> <ClassName of={guessed} />{" "}
      {!prefix && <small>{formatPercent(opinion.confidence)}</small>}
    </span>
  );
}
