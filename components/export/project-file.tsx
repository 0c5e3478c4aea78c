import { useMutation } from "@tanstack/react-query";
import { FolderOpen, Package } from "lucide-react";
import type { ReactNode } from "react";
import { useProject } from "#components/projects/project-context.tsx";
import { useOpenProject } from "#components/projects/use-open-project.ts";
import { Button } from "#components/ui/button.tsx";
import { FileButton } from "#components/ui/file-button.tsx";
import { Card } from "#components/ui/layout.tsx";
import { ErrorNotice } from "#components/ui/notice.tsx";
import { call, urlOf } from "#lib/api/client.ts";
import { packProject, unpackProject } from "#lib/api/endpoints/exports.ts";

export function PackCard(): ReactNode {
  const { id } = useProject();
  return (
    <Card
      title="Move to another machine"
      intro="One file with the series, classes, settings, label history and snapshots. Open it on the Projects page there."
      actions={
        <Button onClick={() => location.assign(urlOf(packProject, { id }))}>
          <Package aria-hidden /> Save the project file
        </Button>
      }
    />
  );
}

export function UnpackCard(): ReactNode {
  const { mutate, isPending, error } = useMutation({
    mutationFn: (file: File) => call(unpackProject, { query: { name: file.name } }, { body: file }),
    onSuccess: useOpenProject(),
  });
  return (
    <Card
      title="From another machine"
      intro="A .candlemark file, saved on a project's Export page."
      actions={
        <FileButton disabled={isPending} onChoose={mutate}>
          <FolderOpen aria-hidden /> {isPending ? "Opening…" : "Open a project file"}
        </FileButton>
      }
    >
      <ErrorNotice error={error} />
    </Card>
  );
}
