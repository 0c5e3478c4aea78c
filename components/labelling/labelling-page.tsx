"use client";

import { useEffect, useRef, useState, type ReactNode } from "react";
import { OnlyFor } from "#components/accounts/only-for.tsx";
import { useObservable } from "#components/data/observable.ts";
import { usePin } from "#components/edits/use-pin.ts";
import { useProject } from "#components/projects/project-context.tsx";
import { Button, LinkButton } from "#components/ui/button.tsx";
import { ClassName } from "#components/ui/class-name.tsx";
import { Notice, Placeholder } from "#components/ui/notice.tsx";
import { ShortcutList, useShortcuts, type Shortcut } from "#components/ui/shortcuts.tsx";
import { useSampleView } from "#components/views/registry.ts";
import type { StageControls } from "#components/views/view.ts";
import { toIso } from "#lib/market/time.ts";
import { Definitions } from "./definitions.tsx";
import styles from "./labelling.module.css";
import { LastAnswer } from "./last-answer.tsx";
import { Rail } from "./rail.tsx";
import { Session, type Verdict } from "./session.ts";
import { Stages } from "./stages.tsx";
import { ValueInput } from "./value-input.tsx";

export function LabellingPage(): ReactNode {
  const project = useProject();
  const view = useSampleView();
  const [session] = useState(() => new Session(project.id, view));
  useEffect(() => session.open(), [session]);
  const { held, answered, spent, trouble } = useObservable(session);
  const sample = held.at(0);
  const stage = useRef<StageControls>(null);
  const [note, setNote] = useState("");
  const noteInput = useRef<HTMLInputElement>(null);
  const valueInput = useRef<HTMLInputElement>(null);
  const [dialog, setDialog] = useState<{ keys: Shortcut[] } | "definitions">();

  const answer = (verdict: Verdict): void => {
    if (!sample) return;
    const moved = stage.current?.span;
    const span = moved && { start: toIso(moved.start), end: toIso(moved.end) };
    session.answer({ ...verdict, note, span });
    setNote("");
  };
  const undo = (): void => setNote(session.undo()?.verdict.note ?? note);
  const last = answered.at(-1);
  const pin = usePin(last && { sampleId: last.sample.id, classCode: last.verdict.classCode });
  const shortcuts: Shortcut[] = [
    ...project.classes.map(({ key, name, code }) => ({
      keys: [key],
      does: name,
      run: () => answer({ classCode: code }),
    })),
    ...(project.task === "score"
      ? [{ keys: ["y"], does: "Type a number between the steps", run: () => valueInput.current?.focus() }]
      : []),
    { keys: ["s"], does: "Skip this sample", run: () => answer({ kind: "skip" }) },
    { keys: ["u"], does: "Unsure", run: () => answer({ kind: "unsure" }) },
    { keys: ["n"], does: "Write a note, saved with the answer", run: () => noteInput.current?.focus() },
    { keys: ["z", "backspace"], does: "Undo the last answer", run: undo },
    { keys: ["p"], does: "Pin the last answer as an example, or unpin it", run: () => pin.toggle?.() },
    { keys: ["i"], does: "Show the definitions", run: () => setDialog("definitions") },
    { keys: ["?"], does: "List the keys", run: () => setDialog({ keys: allShortcuts() }) },
  ];
  const allShortcuts = (): Shortcut[] => shortcuts.toSpliced(-2, 0, ...(stage.current?.shortcuts ?? []));
  useShortcuts(allShortcuts);

  return (
    <main className={styles.screen}>
      <section className={styles.stage} aria-label="Sample">
        {sample ? (
          <Stages view={view} sample={sample} next={held.at(1)} ref={stage} />
        ) : (
          <NoSample spent={spent} trouble={trouble} />
        )}
      </section>
      <section className={styles.answers} aria-label="Answers">
        {project.classes.map((labelClass) => (
          <Button
            key={labelClass.code}
            shortcut={labelClass.key}
            title={labelClass.definition}
            onClick={() => answer({ classCode: labelClass.code })}
          >
            <ClassName of={labelClass} />
          </Button>
        ))}
        {project.task === "score" && <ValueInput ref={valueInput} onAnswer={(value) => answer({ value })} />}
        <Button tone="quiet" shortcut="s" onClick={() => answer({ kind: "skip" })}>
          Skip
        </Button>
        <Button tone="quiet" shortcut="u" onClick={() => answer({ kind: "unsure" })}>
          Unsure
        </Button>
        <input
          ref={noteInput}
          aria-label="Note"
          placeholder="Note (N)"
          maxLength={10_000}
          value={note}
          onChange={({ target }) => setNote(target.value)}
          onKeyDown={({ key, currentTarget }) =>
            (key === "Enter" || key === "Escape") && currentTarget.blur()
          }
        />
      </section>
      <LastAnswer last={last} pin={pin}>
        <Button tone="quiet" shortcut="z" onClick={undo}>
          Undo
        </Button>
        <Button tone="quiet" shortcut="i" onClick={() => setDialog("definitions")}>
          Definitions
        </Button>
        <Button tone="quiet" shortcut="?" onClick={() => setDialog({ keys: allShortcuts() })}>
          Keys
        </Button>
      </LastAnswer>
      <Rail />
      {typeof dialog === "object" && (
        <ShortcutList shortcuts={dialog.keys} onClose={() => setDialog(undefined)} />
      )}
      {dialog === "definitions" && <Definitions onClose={() => setDialog(undefined)} />}
    </main>
  );
}

function NoSample({ spent, trouble }: { spent: boolean; trouble: string | undefined }): ReactNode {
  const { id, rule } = useProject();
  const finished = spent && !trouble;
  return (
    <Placeholder>
      <h1>{trouble ? "No sample to show" : finished ? "Nothing is left to ask" : "Choosing a sample…"}</h1>
      {trouble && <Notice tone="danger">{trouble}</Notice>}
      {finished && (
        <p>
          {rule
            ? "Forward returns give this project its labels."
            : "Every sample has an answer, or is open in another tab or with a colleague."}
        </p>
      )}
      {finished && (
        <OnlyFor circle="readers">
          <LinkButton href={`/projects/${id}/progress`}>See the progress</LinkButton>
        </OnlyFor>
      )}
    </Placeholder>
  );
}
