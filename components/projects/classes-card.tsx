import { useState, type ReactNode } from "react";
import { useAction } from "#components/data/use-api.ts";
import { Form } from "#components/ui/form.tsx";
import { Card } from "#components/ui/layout.tsx";
import { changeProject } from "#lib/api/endpoints/projects.ts";
import { ClassEditor, toDrafts } from "./class-editor.tsx";
import { useProject } from "./project-context.tsx";
import { SaveRow } from "./save-row.tsx";

export function ClassesCard(): ReactNode {
  const project = useProject();
  const [classes, setClasses] = useState(toDrafts(project.classes));
  const save = useAction(changeProject, (saved) => setClasses(toDrafts(saved.classes)));
  return (
    <Card title="Classes" intro="Labels follow a class when it is renamed or recoloured.">
      <Form onSubmit={() => save.mutate({ id: project.id, body: { classes } })}>
        <ClassEditor classes={classes} onChange={setClasses} />
        <SaveRow title="Save classes" save={save} />
      </Form>
    </Card>
  );
}
