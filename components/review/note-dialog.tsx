import { useEffect, useRef, type ReactNode } from "react";
import { Button } from "#components/ui/button.tsx";
import { Dialog } from "#components/ui/dialog.tsx";
import { Field } from "#components/ui/field.tsx";
import { Form } from "#components/ui/form.tsx";
import { formatCount } from "#components/ui/format.ts";
import { Row } from "#components/ui/layout.tsx";
import type { LabelEntry } from "#lib/schemas/labels.ts";

interface Props {
  labels: readonly LabelEntry[];
  onSave: (note: string) => void;
  onClose: () => void;
}

export function NoteDialog({ labels, onSave, onClose }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => input.current?.focus(), []);
  const notes = [...new Set(labels.map(({ note }) => note))];
  const save = (): void => {
    onSave(input.current?.value ?? "");
    onClose();
  };
  return (
    <Dialog
      title={labels.length > 1 ? `Note on ${formatCount(labels.length)} labels` : "Note"}
      onClose={onClose}
    >
      <Form onSubmit={save}>
        <Field label="Text" hint={notes.length > 1 && "It replaces the notes that they have."}>
          <input ref={input} maxLength={10_000} defaultValue={notes.length === 1 ? notes[0] : ""} />
        </Field>
        <Row>
          <Button type="submit" tone="primary">
            Save
          </Button>
        </Row>
      </Form>
    </Dialog>
  );
}
