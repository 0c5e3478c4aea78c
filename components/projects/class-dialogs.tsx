import { useState, type ReactNode } from "react";
import { useAction } from "#components/data/use-api.ts";
import { Dialog } from "#components/ui/dialog.tsx";
import { ChoiceField, Field } from "#components/ui/field.tsx";
import { Form } from "#components/ui/form.tsx";
import { mergeClass, splitClass } from "#lib/api/endpoints/review.ts";
import type { LabelClass, Project } from "#lib/schemas/project.ts";
import { isPermanent } from "#lib/tasks/class-changes.ts";
import { useProject } from "./project-context.tsx";
import { SaveRow } from "./save-row.tsx";

interface Props {
  onSaved: (project: Project) => void;
  onClose: () => void;
}

function ClassField({
  label,
  classes,
  value,
  onChange,
}: {
  label: string;
  classes: readonly LabelClass[];
  value: LabelClass;
  onChange: (chosen: LabelClass) => void;
}): ReactNode {
  const choose = (name: string): void => onChange(classes.find((each) => each.name === name) ?? value);
  return <ChoiceField label={label} choices={classes} value={value.name} onChange={choose} />;
}

export function MergeDialog({ onSaved, onClose }: Props): ReactNode {
  const { id, task, classes } = useProject();
  const sources = classes.filter(({ code }) => !isPermanent(task, code));
  const [source, setSource] = useState(sources[0]);
  const targets = classes.filter(({ code }) => code !== source.code);
  const [wanted, setTarget] = useState(targets[0]);
  const target = wanted.code === source.code ? targets[0] : wanted;
  const save = useAction(mergeClass, onSaved);
  return (
    <Dialog title="Merge two classes" onClose={onClose}>
      <Form onSubmit={() => save.mutate({ id, body: { code: source.code, into: target.code } })}>
        <ClassField label="Class" classes={sources} value={source} onChange={setSource} />
        <ClassField label="Into" classes={targets} value={target} onChange={setTarget} />
        <small>
          Every label and example of {source.name} becomes {target.name}. This cannot be undone.
        </small>
        <SaveRow title="Merge" save={save} />
      </Form>
    </Dialog>
  );
}

export function SplitDialog({ onSaved, onClose }: Props): ReactNode {
  const { id, classes } = useProject();
  const [source, setSource] = useState(classes[0]);
  const [name, setName] = useState("");
  const save = useAction(splitClass, onSaved);
  return (
    <Dialog title="Split a class" onClose={onClose}>
      <Form onSubmit={() => save.mutate({ id, body: { code: source.code, name } })}>
        <ClassField label="Class" classes={classes} value={source} onChange={setSource} />
        <Field label="New class">
          <input required value={name} onChange={({ target }) => setName(target.value)} />
        </Field>
        <small>
          Labels stay {source.name} until they have had another look. The queue asks about its own again, in
          turn with new samples. Those made with hindsight wait under Review, with the source “Awaiting
          another look”.
        </small>
        <SaveRow title="Split" save={save} />
      </Form>
    </Dialog>
  );
}
