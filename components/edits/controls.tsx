import { Redo2, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { useProject } from "#components/projects/project-context.tsx";
import { Button, IconButton } from "#components/ui/button.tsx";
import { ClassName } from "#components/ui/class-name.tsx";
import type { Shortcut } from "#components/ui/shortcuts.tsx";
import type { LabelEntry } from "#lib/schemas/labels.ts";
import type { Project } from "#lib/schemas/project.ts";
import { classOf } from "#lib/tasks/classes.ts";
import type { Labels } from "./use-labels.ts";

type Choose = (classCode: number) => void;

export function classShortcuts({ classes }: Project, choose: Choose | undefined): Shortcut[] {
  return classes.map(({ key, name, code }) => ({ keys: [key], does: name, run: () => choose?.(code) }));
}

/** Disabled while there is nothing to `choose` for. */
export function ClassButtons({ choose }: { choose: Choose | undefined }): ReactNode {
  return useProject().classes.map((labelClass) => (
    <Button
      key={labelClass.code}
      shortcut={labelClass.key}
      title={labelClass.definition}
      disabled={!choose}
      onClick={() => choose?.(labelClass.code)}
    >
      <ClassName of={labelClass} />
    </Button>
  ));
}

/** A quiet button, disabled while it has nothing to `run`. */
export function Command({
  shortcut,
  run,
  children,
}: {
  shortcut: string;
  run: (() => void) | undefined;
  children: ReactNode;
}): ReactNode {
  return (
    <Button tone="quiet" shortcut={shortcut} disabled={!run} onClick={() => run?.()}>
      {children}
    </Button>
  );
}

export function UndoButtons({ labels: { undo, redo } }: { labels: Labels }): ReactNode {
  return (
    <span>
      <IconButton label="Undo (Z)" disabled={!undo} onClick={undo}>
        <Undo2 />
      </IconButton>
      <IconButton label="Redo (Y)" disabled={!redo} onClick={redo}>
        <Redo2 />
      </IconButton>
    </span>
  );
}

const withoutClass = { label: "a removed class", skip: "skipped", unsure: "unsure", undo: "deleted" };

/** What an entry says, in today's class names. */
export function Verdict({ of }: { of: LabelEntry }): ReactNode {
  const labelClass = classOf(useProject(), of.classCode);
  return labelClass ? <ClassName of={labelClass} /> : <small>{withoutClass[of.kind]}</small>;
}
