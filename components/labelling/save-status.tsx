import { Check, CloudOff, Ellipsis } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useObservable } from "#components/data/observable.ts";
import { Button } from "#components/ui/button.tsx";
import { Dialog } from "#components/ui/dialog.tsx";
import { Row } from "#components/ui/layout.tsx";
import { outbox, type Letter } from "./outbox.ts";
import styles from "./save-status.module.css";

function counted(letters: readonly Letter[]): string {
  const noun = letters.every(({ answer }) => answer) ? "answer" : "change";
  return `${letters.length} ${noun}${letters.length === 1 ? "" : "s"}`;
}

/** Whether every answer and edit is on the server's disk. Unless `always`, it shows only when one is not. */
export function SaveStatus({ always }: { always: boolean }): ReactNode {
  const { waiting, refused, unreachable } = useObservable(outbox);
  if (refused.length > 0) return <Refusals letters={refused} />;
  if (!always && waiting.length === 0) return null;
  const [Icon, text] = unreachable
    ? [CloudOff, `Server unreachable: ${counted(waiting)} kept in this browser`]
    : waiting.length > 0
      ? [Ellipsis, "Saving"]
      : [Check, "All saved"];
  return (
    <span className={styles.status} data-trouble={unreachable} role={unreachable ? "alert" : undefined}>
      <Icon aria-hidden /> {text}
    </span>
  );
}

function Refusals({ letters }: { letters: Letter[] }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button tone="danger" onClick={() => setOpen(true)}>
        {counted(letters)} not saved
      </Button>
      {open && (
        <Dialog title={`The server refused ${counted(letters)}`} onClose={() => setOpen(false)}>
          {letters.map((letter) => (
            <Row key={letter.key}>
              <span style={{ flex: 1, whiteSpace: "normal" }}>
                {letter.refusal} <small>{letter.answer?.note}</small>
              </span>
              <Button onClick={() => outbox.retry(letter)}>Try again</Button>
              <Button onClick={() => outbox.discard(letter)}>Discard</Button>
            </Row>
          ))}
        </Dialog>
      )}
    </>
  );
}
