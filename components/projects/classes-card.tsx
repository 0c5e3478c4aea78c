import { useState, type ReactNode } from "react";
import { useAction } from "#components/data/use-api.ts";
import { Button } from "#components/ui/button.tsx";
import { Form } from "#components/ui/form.tsx";
import { Card } from "#components/ui/layout.tsx";
import { changeProject } from "#lib/api/endpoints/projects.ts";
import { MAX_CLASSES, type Project } from "#lib/schemas/project.ts";
import { MergeDialog, SplitDialog } from "./class-dialogs.tsx";
import { ClassEditor, toDrafts } from "./class-editor.tsx";
import { useProject } from "./project-context.tsx";
import { SaveRow } from "./save-row.tsx";

export function ClassesCard(): ReactNode {
  const project = useProject();
  const [classes, setClasses] = useState(toDrafts(project.classes));
  const [dialog, setDialog] = useState<"merge" | "split">();
  const close = (): void => setDialog(undefined);
  const show = (saved: Project): void => {
    setClasses(toDrafts(saved.classes));
    close();
  };
  const save = useAction(changeProject, show);
  const { length } = project.classes;
  const actions = (
    <>
      <Button disabled={length <= 2} onClick={() => setDialog("merge")}>
        Merge…
      </Button>
      <Button disabled={length >= MAX_CLASSES} onClick={() => setDialog("split")}>
        Split…
      </Button>
    </>
  );
  const saved = (changed: Project): void => {
    save.reset();
    show(changed);
  };
  return (
    <Card
      title="Classes"
      intro="Labels follow a class when it is renamed, recoloured or merged."
      actions={actions}
    >
      <Form onSubmit={() => save.mutate({ id: project.id, body: { classes } })}>
        <ClassEditor
          classes={classes}
          offersMirrors={project.series[0].kind !== "headlines"}
          onChange={setClasses}
        />
        <SaveRow title="Save classes" save={save} />
      </Form>
      {dialog === "merge" && <MergeDialog onSaved={saved} onClose={close} />}
      {dialog === "split" && <SplitDialog onSaved={saved} onClose={close} />}
    </Card>
  );
}
